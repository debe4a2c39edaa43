#pragma once

#include <QAbstractButton>

#include <optional>

namespace closeup {

class Workspace;

/// A painted button of the welcome page: a title, a line about it, and a picture.
class WelcomeCard : public QAbstractButton {
public:
    WelcomeCard(const Workspace& workspace, const QString& title, const QString& detail);

protected:
    void keyPressEvent(QKeyEvent* event) override;

    const Workspace& workspace() const { return workspace_; }
    const QString& title() const { return title_; }

private:
    const Workspace& workspace_;
    QString title_;
};

/// The large card that starts the tour.
class TourCard : public WelcomeCard {
public:
    TourCard(const Workspace& workspace, const QString& title, const QString& detail);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A row for an example or a file.
class EntryCard : public WelcomeCard {
public:
    /// An example's picture is a small fabric, which `exampleIndex` varies; without one it is a sheet of paper.
    EntryCard(const Workspace& workspace, const QString& title, const QString& detail,
              std::optional<int> exampleIndex = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<int> exampleIndex_;
};

} // namespace closeup
