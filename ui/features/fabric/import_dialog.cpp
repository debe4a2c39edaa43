#include "ui/features/fabric/import_dialog.h"

#include "core/io/fabric/cabling_preview.h"
#include "core/io/fabric/fabric_source.h"
#include "core/io/text/text_file.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"
#include "core/model/fabric/found_damage.h"
#include "ui/features/fabric/fabric_preview.h"
#include "ui/features/fabric/hardware_form.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/kit/widgets/table_csv.h"

#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMap>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>
#include <QTimer>

namespace closeup {
namespace {

QStringList trimmedParts(const QString& text, QChar separator) {
    QStringList parts;
    for (const QString& part : text.split(separator))
        parts << part.trimmed();
    parts.removeAll(QString());
    return parts;
}

/// The first rows of a cabling table, with a choice of meaning over each column. It hides for any other file.
class ColumnChooser : public QTableWidget {
public:
    ColumnChooser(const TextFile& file, const QMap<QString, QString>& chosen, const std::function<void()>& changed)
        : initial_(chosen) {
        const CablingPreview preview = previewCabling(file, chosen);
        keys_ = preview.keys;
        setAccessibleName(Text::tr("Columns"));
        offerCsv(*this, accessibleName());
        setEditTriggers(NoEditTriggers);
        setTabKeyNavigation(false);
        setSelectionMode(NoSelection);
        setWordWrap(false);
        setTextElideMode(Qt::ElideMiddle);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(22);
        horizontalHeader()->setDefaultSectionSize(140);
        setColumnCount(static_cast<int>(preview.headings.size()));
        setRowCount(1 + static_cast<int>(preview.rows.size()));
        setHorizontalHeaderLabels(preview.headings);
        setRowHeight(0, 32);
        for (int column = 0; column < columnCount(); ++column) {
            auto* box = new QComboBox;
            box->setAccessibleName(preview.headings[column]);
            box->addItems(QStringList{Text::tr("(not read)")} + keys_);
            box->setCurrentIndex(static_cast<int>(keys_.indexOf(preview.keyOfColumn.value(column))) + 1);
            connect(box, &QComboBox::activated, this, [this, box, changed] {
                takeMeaningFromOthers(box);
                isTouched_ = true;
                changed();
            });
            setCellWidget(0, column, box);
            boxes_.push_back(box);
            for (int row = 0; row < preview.rows.size(); ++row)
                setItem(row + 1, column, new QTableWidgetItem(preview.rows[row].value(column)));
        }
        setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() +
                       horizontalScrollBar()->sizeHint().height() + 4);
        if (boxes_.empty())
            hide();
    }

    /// For ImportOptions::columns; empty while the choice is the one that the headings give.
    QMap<QString, QString> chosen() const {
        if (!isTouched_)
            return initial_;
        QMap<QString, QString> columns;
        for (const QString& key : keys_)
            columns[key] = QString();
        for (std::size_t column = 0; column < boxes_.size(); ++column) {
            if (boxes_[column]->currentIndex() > 0)
                columns[boxes_[column]->currentText()] = QString::number(column + 1);
        }
        return columns;
    }

private:
    void takeMeaningFromOthers(const QComboBox* box) {
        for (QComboBox* other : boxes_) {
            if (other != box && other->currentIndex() == box->currentIndex())
                other->setCurrentIndex(0);
        }
    }

    std::vector<QComboBox*> boxes_;
    QStringList keys_;
    QMap<QString, QString> initial_;
    bool isTouched_ = false;
};

class ImportDialog : public QDialog {
public:
    ImportDialog(TextFile file, const ImportOptions& options, const Theme& theme, QWidget* parent, const UseImport& use)
        : QDialog(parent), file_(std::move(file)), sheet_(options.sheet), theme_(theme),
          columns_(new ColumnChooser(file_, options.columns, [this] { markStale(); })),
          preview_(new FabricPreview(theme)), summary_(new QPlainTextEdit), problem_(makeParagraph({}, "alarm")),
          open_(makeButton(Text::tr("Open"), [this] { accept(); }, "primary")) {
        setWindowTitle(Text::tr("Import %1").arg(QFileInfo(file_.name).fileName()));
        summary_->setReadOnly(true);
        summary_->setAccessibleName(Text::tr("What was read"));
        summary_->setObjectName("importSummary");
        problem_->setObjectName("importProblem");
        QBoxLayout* right = makeColumn();
        right->addWidget(makeSheetChooser());
        right->addWidget(columns_);
        right->addWidget(preview_, 3);
        right->addWidget(summary_, 2);
        auto* whole = new QHBoxLayout(this);
        whole->setSpacing(16);
        whole->addWidget(makeSide(options));
        whole->addLayout(right, 1);
        resize(QSize(1500, 920).boundedTo(parent->size() - QSize(30, 30)));

        // Half a glob matches nothing, and that is no news while it is being typed.
        setUpDelay(pause_, 300, [this] { read(); });
        connect(this, &QDialog::finished, this, [this, use](int result) {
            if (result == Accepted)
                use(chosenOptions(), imported_);
            deleteLater();
        });
        connect(&reading_, &BackgroundJob::failed, problem_, &QLabel::setText);
        open_->setEnabled(false);
        read();
    }

private:
    QWidget* makeSheetChooser() {
        sheets_->setObjectName("sheet");
        sheets_->setAccessibleName(Text::tr("Sheet"));
        sheets_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(sheets_, &QComboBox::activated, this, [this](int index) {
            sheet_ = file_.sheets.value(index);
            markStale();
        });
        auto* row = new QWidget(this);
        makeColumn(row)->addLayout(makeRow({makeLabel(Text::tr("Sheet"), "heading"), sheets_, nullptr}));
        showSheets();
        return row;
    }

    void showSheets() {
        sheets_->clear();
        sheets_->addItems(file_.sheets);
        sheets_->setCurrentText(file_.sheet);
        sheets_->parentWidget()->setVisible(!file_.sheets.isEmpty());
    }

    bool wantsOtherSheet() const { return !sheet_.isEmpty() && !file_.sheets.isEmpty() && sheet_ != file_.sheet; }

    QWidget* makeSettings(const ImportOptions& options) {
        auto* form = new QFormLayout;
        const auto number = [&](Parameter parameter, std::optional<double> value) {
            parameter.blankMeans = Text::tr("Automatic");
            auto* field = new ParameterField(parameter);
            if (value)
                field->setValue(*value);
            field->addTo(*form);
            connect(field, &ParameterField::edited, this, &ImportDialog::markStale);
            return field;
        };
        const auto line = [&](const char* name, const QString& text, const QString& example) {
            auto* field = new QLineEdit(text);
            field->setObjectName(name);
            field->setPlaceholderText(example);
            connect(field, &QLineEdit::textChanged, this, &ImportDialog::markStale);
            return field;
        };
        const auto rate = [](const QString& key, const QString& title) {
            return Parameter{key, title, Parameter::Type::Real, 0, limits::linkGbps, {}, "Gb/s"};
        };
        const auto unlessZero = [](double value) { return value > 0 ? std::optional(value) : std::nullopt; };
        hostGbps_ = number(rate("host_gbps", Text::tr("Host links")), unlessZero(options.hostGbps));
        trunkGbps_ = number(rate("trunk_gbps", Text::tr("Between switches")), unlessZero(options.trunkGbps));
        oversubscription_ =
            number({"oversubscription", Text::tr("or oversubscription"), Parameter::Type::Real, 0, 1000, {}, ratioUnit},
                   unlessZero(options.oversubscription));
        hardware_ = new HardwareForm(options.hardware, [this] { markStale(); });
        exclude_ = line("exclude", options.exclude.join(", "), "storage*, *mgmt*");
        nodeFile_ = line("nodeFile", options.nodeFile, Text::tr("None"));
        encoding_ = line("encoding", options.encoding, Text::tr("Automatic"));
        encoding_->setAccessibleName(Text::tr("Encoding"));
        encoding_->setToolTip(Text::tr("Such as UTF-8, GB18030 or Windows-1252"));
        encoding_->setEnabled(file_.text.isEmpty() || QFileInfo::exists(file_.name));
        corrections_ = new QPlainTextEdit(options.corrections.join(u'\n'));
        corrections_->setObjectName("corrections");
        corrections_->setTabChangesFocus(true);
        connect(corrections_, &QPlainTextEdit::textChanged, this, &ImportDialog::markStale);

        auto* fields = new QWidget;
        QBoxLayout* column = makeColumn(fields);
        column->addWidget(makeLabel(Text::tr("Hardware"), "heading"));
        column->addWidget(hardware_);
        column->addWidget(makeLabel(Text::tr("Speeds that the file does not give"), "heading"));
        column->addLayout(form);
        column->addWidget(makeLabel(Text::tr("Leave out"), "heading"));
        column->addWidget(exclude_);
        column->addWidget(makeLabel(Text::tr("Node-name map, or table of roles"), "heading"));
        column->addLayout(makeRow({nodeFile_, makeButton(Text::tr("Choose…"), [this] {
                                       if (const QString path = QFileDialog::getOpenFileName(this); !path.isEmpty())
                                           nodeFile_->setText(path);
                                   })}));
        column->addLayout(makeRow({makeLabel(Text::tr("Encoding"), "heading"), encoding_}));
        column->addWidget(makeLabel(Text::tr("Corrections"), "heading"));
        column->addWidget(makeParagraph(
            Text::tr(
                "One on each line, setting tier, server, rail, group, block, pod, plane, chassis, class or network:\n"
                "agg*:tier=spine\n*-nic?:server=$1\nnas*:class=storage\nfe*:network=front-end"),
            "muted"));
        column->addWidget(corrections_, 1);
        return fields;
    }

    /// The settings scroll on a small screen, and the buttons stay in sight.
    QWidget* makeSide(const ImportOptions& options) {
        auto* side = new QWidget;
        side->setFixedWidth(360);
        QBoxLayout* column = makeColumn(side);
        column->addWidget(makeScroller(makeSettings(options), Text::tr("Settings")), 1);
        column->addWidget(problem_);
        column->addLayout(makeRow({nullptr, makeButton(Text::tr("Cancel"), [this] { reject(); }), open_}));
        return side;
    }

    ImportOptions chosenOptions() const {
        return {.columns = columns_->chosen(),
                .nodeFile = nodeFile_->text().trimmed(),
                .hostGbps = hostGbps_->value(),
                .trunkGbps = trunkGbps_->value(),
                .oversubscription = oversubscription_->value(),
                .hardware = hardware_->choice(),
                .exclude = trimmedParts(exclude_->text(), u','),
                .corrections = trimmedParts(corrections_->toPlainText(), u'\n'),
                .encoding = encoding_->text().trimmed(),
                .sheet = sheet_};
    }

    void markStale() {
        reading_.cancel();
        open_->setEnabled(false);
        summary_->setEnabled(false);
        preview_->setStale(true);
        pause_.start();
    }

    void decode(const QString& encoding) {
        reading_.start([path = file_.name, encoding, sheet = sheet_.isEmpty() ? file_.sheet : sheet_](
                           const std::stop_token&) { return readFabricSource(path, encoding, sheet); },
                       [this, encoding](const TextFile& file) {
                           // Columns that were chosen on one sheet say nothing of another.
                           const auto chosen = file_.text.isEmpty() || file.sheet == file_.sheet
                                                   ? columns_->chosen()
                                                   : QMap<QString, QString>();
                           file_ = file;
                           if (wantsOtherSheet())
                               sheet_ = file_.sheet;
                           showSheets();
                           decodedAs_ = encoding;
                           auto* columns = new ColumnChooser(file_, chosen, [this] { markStale(); });
                           delete layout()->replaceWidget(columns_, columns);
                           delete columns_;
                           columns_ = columns;
                           read();
                       });
    }

    void read() {
        problem_->clear();
        ImportOptions wanted;
        if (const std::optional<QString> problem = failureOf([&] { wanted = chosenOptions(); })) {
            problem_->setText(*problem);
            return;
        }
        if (file_.text.isEmpty() || wanted.encoding != decodedAs_ || wantsOtherSheet()) {
            decode(wanted.encoding);
            return;
        }
        const QString askForEnds =
            Text::tr("Above the table, choose the columns \"from\" and \"to\": the two ends of a cable.");
        if (wanted.columns.contains("from") && (wanted.columns["from"].isEmpty() || wanted.columns["to"].isEmpty())) {
            problem_->setText(askForEnds);
            return;
        }
        reading_.start(
            [file = file_, wanted, askForEnds, &theme = theme_](const std::stop_token& stop) {
                try {
                    ImportedFabric read = readFabric(file, wanted, stop);
                    read.fabric = withDamageNoted(read.fabric);
                    return std::pair(read, previewScene(read.fabric, theme));
                } catch (const UnknownColumnsError&) {
                    throw InputError(askForEnds);
                }
            },
            [this](const std::pair<ImportedFabric, MapScene>& read) {
                imported_ = read.first;
                preview_->setScene(read.second);
                hardware_->showOutcome(*imported_.fabric);
                showSummary();
                open_->setEnabled(true);
                open_->setDefault(true);
            });
    }

    void showSummary() {
        summary_->clear();
        summary_->setEnabled(true);
        QTextCursor cursor(summary_->document());
        for (const QString& line : describeImport(imported_).trimmed().split(u'\n')) {
            QTextCharFormat format;
            if (!line.startsWith(u' ')) {
                format.setFontWeight(QFont::DemiBold);
                format.setForeground(theme_.accent);
            }
            cursor.insertText((cursor.atStart() ? "" : "\n") + line, format);
        }
        summary_->moveCursor(QTextCursor::Start);
        for (ParameterField* field : {hostGbps_, trunkGbps_, oversubscription_})
            field->setEnabled(imported_.summary.lacksSpeeds);
    }

    TextFile file_;
    QString decodedAs_;
    /// Empty until the user chooses one.
    QString sheet_;
    const Theme& theme_;
    ImportedFabric imported_;
    ColumnChooser* columns_;
    QComboBox* sheets_ = new QComboBox;
    ParameterField* hostGbps_ = nullptr;
    ParameterField* trunkGbps_ = nullptr;
    ParameterField* oversubscription_ = nullptr;
    HardwareForm* hardware_ = nullptr;
    QLineEdit* nodeFile_ = nullptr;
    QLineEdit* encoding_ = nullptr;
    QLineEdit* exclude_ = nullptr;
    QPlainTextEdit* corrections_ = nullptr;
    FabricPreview* preview_;
    QPlainTextEdit* summary_;
    QLabel* problem_;
    QPushButton* open_;
    QTimer pause_;
    BackgroundJob reading_{this};
};

} // namespace

bool leavesChoices(const FabricTraits& traits, const ImportSummary& summary) {
    return summary.lacksSpeeds || (traits.isGpuAssumed && traits.nvlinkGbps > 0);
}

void openImportDialog(QWidget& window, const Theme& theme, const TextFile& file, const ImportOptions& options,
                      const UseImport& use) {
    (new ImportDialog(file, options, theme, &window, use))->open();
}

} // namespace closeup
