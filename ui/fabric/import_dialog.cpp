#include "ui/fabric/import_dialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/fabric/column_chooser.h"
#include "ui/fabric/fabric_preview.h"
#include "ui/fabric/number_field.h"
#include "ui/theme/theme.h"
#include "ui/widgets/basics.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace closeup {
namespace {

QStringList trimmedParts(const QString& text, QChar separator) {
    QStringList parts;
    for (const QString& part : text.split(separator))
        parts << part.trimmed();
    parts.removeAll(QString());
    return parts;
}

} // namespace

ImportDialog::ImportDialog(TextFile file, const ImportOptions& options, const Theme& theme, QWidget* parent)
    : QDialog(parent), file_(std::move(file)), theme_(theme),
      columns_(new ColumnChooser(file_, options.columns, [this] { markStale(); })), preview_(new FabricPreview(theme)),
      summary_(new QPlainTextEdit), problem_(makeParagraph({}, "alarm")),
      open_(makeButton(Text::tr("Open"), [this] { accept(); }, "primary")) {
    setWindowTitle(Text::tr("Import %1").arg(QFileInfo(file_.name).fileName()));
    summary_->setReadOnly(true);
    summary_->setAccessibleName(Text::tr("What was read"));
    summary_->setObjectName("importSummary");
    problem_->setObjectName("importProblem");
    QBoxLayout* right = makeColumn();
    right->addWidget(columns_);
    right->addWidget(preview_, 3);
    right->addWidget(summary_, 2);
    auto* whole = new QHBoxLayout(this);
    whole->setSpacing(16);
    whole->addWidget(makeSettings(options));
    whole->addLayout(right, 1);
    resize(QSize(1500, 920).boundedTo(parent->size() - QSize(30, 30)));

    // Half a glob matches nothing, and that is no news while it is being typed.
    pause_.setSingleShot(true);
    pause_.setInterval(300);
    pause_.callOnTimeout(this, &ImportDialog::read);
    connect(&reading_, &BackgroundJob::failed, problem_, &QLabel::setText);
    open_->setEnabled(false);
    read();
}

QWidget* ImportDialog::makeSettings(const ImportOptions& options) {
    auto* form = new QFormLayout;
    const auto number = [&](const QString& title, NumberField* field, double value) {
        field->setSpecialValueText(Text::tr("Automatic"));
        field->setValue(value);
        connect(field, &QDoubleSpinBox::valueChanged, this, &ImportDialog::markStale);
        form->addRow(title, field);
        return field;
    };
    const auto line = [&](const char* name, const QString& text, const QString& example) {
        auto* field = new QLineEdit(text);
        field->setObjectName(name);
        field->setPlaceholderText(example);
        connect(field, &QLineEdit::textChanged, this, &ImportDialog::markStale);
        return field;
    };
    const auto rate = [](const char* name, double least) {
        return new NumberField(name, least, limits::linkGbps, 1, " Gb/s");
    };
    hostGbps_ = number(Text::tr("Host links"), rate("hostGbps", 0), options.hostGbps);
    trunkGbps_ = number(Text::tr("Between switches"), rate("trunkGbps", 0), options.trunkGbps);
    oversubscription_ = number(Text::tr("or oversubscription"), new NumberField("oversubscription", 0, 1000, 2, " : 1"),
                               options.oversubscription);
    nvlinkGbps_ = number(Text::tr("NVLink per GPU"), rate("nvlinkGbps", -1), options.nvlinkGbps.value_or(-1));
    exclude_ = line("exclude", options.exclude.join(", "), "storage*, *mgmt*");
    nodeFile_ = line("nodeFile", options.nodeFile, Text::tr("None"));
    corrections_ = new QPlainTextEdit(options.corrections.join(u'\n'));
    corrections_->setObjectName("corrections");
    corrections_->setTabChangesFocus(true);
    connect(corrections_, &QPlainTextEdit::textChanged, this, &ImportDialog::markStale);

    auto* side = new QWidget;
    side->setFixedWidth(340);
    QBoxLayout* column = makeColumn(side);
    column->addWidget(makeLabel(Text::tr("Speeds that the file does not give"), "heading"));
    column->addLayout(form);
    column->addWidget(makeLabel(Text::tr("Leave out"), "heading"));
    column->addWidget(exclude_);
    column->addWidget(makeLabel(Text::tr("Node-name map, or table of roles"), "heading"));
    column->addLayout(makeRow({nodeFile_, makeButton(Text::tr("Choose…"), [this] {
                                   if (const QString path = QFileDialog::getOpenFileName(this); !path.isEmpty())
                                       nodeFile_->setText(path);
                               })}));
    column->addWidget(makeLabel(Text::tr("Corrections"), "heading"));
    column->addWidget(
        makeParagraph(Text::tr("One on each line, setting tier, server, rail, group, block, pod or plane:\n"
                               "agg*:tier=spine\nleaf1[0-7]:group=row1\n*-nic?:server=$1"),
                      "muted"));
    column->addWidget(corrections_, 1);
    column->addWidget(problem_);
    column->addLayout(makeRow({nullptr, makeButton(Text::tr("Cancel"), [this] { reject(); }), open_}));
    return side;
}

ImportOptions ImportDialog::options() const {
    return {.columns = columns_->chosen(),
            .nodeFile = nodeFile_->text().trimmed(),
            .hostGbps = hostGbps_->value(),
            .trunkGbps = trunkGbps_->value(),
            .oversubscription = oversubscription_->value(),
            .nvlinkGbps = nvlinkGbps_->value() < 0 ? std::nullopt : std::optional(nvlinkGbps_->value()),
            .exclude = trimmedParts(exclude_->text(), u','),
            .corrections = trimmedParts(corrections_->toPlainText(), u'\n')};
}

void ImportDialog::markStale() {
    reading_.cancel();
    open_->setEnabled(false);
    summary_->setEnabled(false);
    preview_->setStale(true);
    pause_.start();
}

void ImportDialog::read() {
    problem_->clear();
    const ImportOptions wanted = options();
    const QString askForEnds =
        Text::tr("Above the table, choose the columns \"from\" and \"to\": the two ends of a cable.");
    if (wanted.columns.contains("from") && (wanted.columns["from"].isEmpty() || wanted.columns["to"].isEmpty())) {
        problem_->setText(askForEnds);
        return;
    }
    reading_.start(
        [file = file_, wanted, askForEnds, &theme = theme_](const std::stop_token& stop) {
            try {
                const ImportedFabric read = readFabric(file, wanted, stop);
                return std::pair(read, previewScene(read.fabric, theme));
            } catch (const UnknownColumnsError&) {
                throw InputError(askForEnds);
            }
        },
        [this](const std::pair<ImportedFabric, MapScene>& read) {
            imported_ = read.first;
            preview_->setScene(read.second);
            showSummary();
            open_->setEnabled(true);
            open_->setDefault(true);
        });
}

void ImportDialog::showSummary() {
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
    for (NumberField* field : {hostGbps_, trunkGbps_, oversubscription_})
        field->setEnabled(imported_.summary.lacksSpeeds);
}

} // namespace closeup
