// The manual, which is built into the program: the pages of docs/ beside a list of them.

#include "core/io/text/text_file.h"
#include "core/model/base/text.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/window/menus.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace closeup {
namespace {

constexpr QSize manualSize(1100, 820);
constexpr int manualListWidth = 220;

class ManualBrowser : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage image = QImage::fromData(resource.toByteArray());
        const int room = viewport()->width() - 4 * static_cast<int>(document()->documentMargin());
        return image.width() > room ? image.scaledToWidth(room, Qt::SmoothTransformation) : image;
    }

    /// Qt's reader of Markdown gives headings no anchors, and paragraphs no room between them.
    void finishPage(const QString& anchor) {
        static const QRegularExpression punctuation("[^\\w\\- ]");
        QTextBlock target;
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0)
                continue;
            QTextBlockFormat spacing;
            spacing.setTopMargin(20);
            spacing.setBottomMargin(6);
            QTextCursor(block).mergeBlockFormat(spacing);
            if (block.text().toLower().remove(punctuation).replace(u' ', u'-') == anchor)
                target = block;
        }
        cursor.endEditBlock();
        if (target.isValid())
            verticalScrollBar()->setValue(
                static_cast<int>(document()->documentLayout()->blockBoundingRect(target).top()));
    }
};

/// The guide to the window, and then the rest in the order of the README's list.
QStringList manualPages() {
    static const QRegularExpression row(R"(^\| \[[^]]+\]\(docs/([\w-]+\.md)\))", QRegularExpression::MultilineOption);
    QStringList pages{"guide.md"};
    for (const QRegularExpressionMatch& match : row.globalMatch(readTextFile(":/README.md").text))
        pages << match.captured(1);
    pages.removeDuplicates();
    return pages;
}

} // namespace

QDialog* openManual(QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("manual");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Manual"));
    auto* list = new QListWidget;
    list->setAccessibleName(Text::tr("Pages"));
    list->setFixedWidth(manualListWidth);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QStringList pages = manualPages();
    for (const QString& page : pages)
        list->addItem(readTextFile(":/docs/" + page).text.section(u'\n', 0, 0).remove(u'#').trimmed());
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(dialog->windowTitle());
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    makeColumn(dialog, 10)->addLayout(makeRow({list, browser}));
    QObject::connect(list, &QListWidget::currentRowChanged, browser,
                     [=](int row) { browser->setSource(QUrl("qrc:/docs/" + pages.value(row))); });
    QObject::connect(browser, &QTextBrowser::sourceChanged, list, [=](const QUrl& source) {
        const QSignalBlocker quiet(list);
        list->setCurrentRow(static_cast<int>(pages.indexOf(source.fileName())));
        browser->finishPage(source.fragment());
    });
    dialog->resize(manualSize.boundedTo(window.size() - QSize(40, 40)));
    dialog->show();
    list->setCurrentRow(0);
    return dialog;
}

} // namespace closeup
