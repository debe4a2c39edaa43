#include "ui/present/words_dialog.h"

#include "core/base/text.h"
#include "core/present/captions.h"
#include "ui/document/workspace.h"
#include "ui/present/presenter.h"
#include "ui/widgets/basics.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>

namespace closeup {
namespace {

QPushButton* makeFigureButton(const Presenter& presenter, const Elements& here, QPlainTextEdit& text) {
    auto* button = new QPushButton(Text::tr("Quote a figure") + "    ");
    button->setToolTip(plainToolTip(Text::tr("A quoted figure follows the model, and so never goes out of date")));
    button->setAutoDefault(false);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &presenter, here, &text] {
        const ResultPair results = presenter.results();
        if (!menu->isEmpty() || !results.result)
            return;
        QMenu* now = menu->addMenu(Text::tr("As the scenario stands"));
        QMenu* healthy = menu->addMenu(Text::tr("With nothing failed"));
        QMenu* part = menu->addMenu(here.empty() ? Text::tr("Of the whole fabric") : Text::tr("Of the selection"));
        for (const Figure& figure : quotableFigures(results, here)) {
            QMenu* ofResult = figure.key.startsWith("healthy.") ? healthy : now;
            if (figure.value)
                addAction(*(figure.key.startsWith("here.") ? part : ofResult), qPrintable("quote." + figure.key),
                          plainMenuText(figure.title + '\t' + formatValue(figure)), {}, [&text, key = figure.key] {
                              text.insertPlainText('{' + key + '}');
                              text.setFocus();
                          });
        }
    });
    return button;
}

} // namespace

std::optional<Words> askWords(QWidget* parent, const Presenter& presenter, const WordsQuestion& question, Words words) {
    QDialog dialog(parent);
    dialog.setWindowTitle(question.heading);
    dialog.resize(520, 320);
    auto* title = new QLineEdit(words.title.value_or(QString()));
    title->setObjectName("wordsTitle");
    title->setAccessibleName(Text::tr("Title"));
    title->setPlaceholderText(title->accessibleName());
    title->selectAll();
    auto* text = new QPlainTextEdit(words.text);
    text->setObjectName("wordsText");
    text->setAccessibleName(words.title ? Text::tr("Caption") : Text::tr("Note"));
    text->setPlaceholderText(words.title ? Text::tr("Caption: what should the room see here?")
                                         : text->accessibleName());
    text->setTabChangesFocus(true);
    text->moveCursor(QTextCursor::End);
    QLabel* preview = makeParagraph({}, "muted");
    auto* choice = new QCheckBox(plainMenuText(question.choice));
    choice->setChecked(words.isChosen);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    QBoxLayout* column = makeColumn(&dialog, 14);
    for (QWidget* part : std::initializer_list<QWidget*>{title, text, preview, choice})
        column->addWidget(part);
    column->addLayout(makeRow({makeFigureButton(presenter, question.here, *text), nullptr, buttons}));
    title->setVisible(words.title.has_value());
    choice->setVisible(!question.choice.isEmpty());

    const auto follow = [&] {
        const QString filled = fillFigures(text->toPlainText(), presenter.results(), question.here);
        preview->setText(Text::tr("It reads: %1").arg(filled));
        preview->setVisible(filled != text->toPlainText());
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!(words.title ? title->text() : text->toPlainText()).trimmed().isEmpty());
    };
    follow();
    QObject::connect(text, &QPlainTextEdit::textChanged, &dialog, follow);
    QObject::connect(title, &QLineEdit::textChanged, &dialog, follow);
    QObject::connect(&presenter.workspace().document(), &Document::resultChanged, &dialog, follow);
    // The words are for elements of this fabric.
    QObject::connect(&presenter.workspace().document(), &Document::opened, &dialog, &QDialog::reject);
    QObject::connect(&presenter.workspace().document(), &Document::fabricChanged, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    new QShortcut(Qt::CTRL | Qt::Key_Return, &dialog, [&] { buttons->button(QDialogButtonBox::Ok)->click(); });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    if (words.title)
        words.title = title->text().trimmed();
    return Words{words.title, text->toPlainText().trimmed(), choice->isChecked()};
}

} // namespace closeup
