#pragma once

#include <QSize>
#include <QString>

#include <optional>

class QWidget;

namespace closeup {

/// How a picture is to be drawn. What is missing is not asked.
struct PictureChoice {
    QSize pixels{1920, 1080};
    std::optional<bool> isLight{};
    std::optional<bool> showsWhole{};
};

/// Nothing if the user declines.
std::optional<PictureChoice> askPictureChoice(QWidget* parent, const QString& title, PictureChoice choice);

} // namespace closeup
