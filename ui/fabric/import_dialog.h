#pragma once

#include "core/io/fabric/fabric_file.h"
#include "ui/document/background_job.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace closeup {

class ColumnChooser;
class FabricPreview;
class NumberField;
struct Theme;

/// Shows how a fabric file is read, and reads it again as the user fills in and corrects what it leaves unsaid.
class ImportDialog : public QDialog {
public:
    ImportDialog(TextFile file, const ImportOptions& options, const Theme& theme, QWidget* parent);

    ImportOptions options() const;
    /// As read with those options, once the dialog has been accepted.
    const ImportedFabric& imported() const { return imported_; }

private:
    QWidget* makeSettings(const ImportOptions& options);
    void markStale();
    void read();
    void showSummary();

    TextFile file_;
    const Theme& theme_;
    ImportedFabric imported_;
    ColumnChooser* columns_;
    NumberField* hostGbps_ = nullptr;
    NumberField* trunkGbps_ = nullptr;
    NumberField* oversubscription_ = nullptr;
    NumberField* nvlinkGbps_ = nullptr;
    QLineEdit* nodeFile_ = nullptr;
    QLineEdit* exclude_ = nullptr;
    QPlainTextEdit* corrections_ = nullptr;
    FabricPreview* preview_;
    QPlainTextEdit* summary_;
    QLabel* problem_;
    QPushButton* open_;
    QTimer pause_;
    BackgroundJob reading_{this};
};

} // namespace closeup
