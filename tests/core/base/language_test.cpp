#include "core/model/base/language.h"
#include "core/model/base/text.h"
#include "core/model/base/words.h"
#include "core/model/traffic/pattern.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <span>

namespace closeup::test {
namespace {

struct TranslatedMessage {
    QString context;
    QString source;
    QString comment;
    QString translation;
};

/// The finished ones. That all are finished is for resources/translations/update.sh --check to say.
std::vector<TranslatedMessage> translatedMessages(const QString& code) {
    QFile file(dataPath("../../resources/translations/closeup_" + code + ".ts"));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QXmlStreamReader xml(&file);
    std::vector<TranslatedMessage> messages;
    TranslatedMessage message;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            message.context = xml.readElementText();
        } else if (xml.name() == u"source") {
            message = {message.context, xml.readElementText(), {}, {}};
        } else if (xml.name() == u"comment") {
            message.comment = xml.readElementText();
        } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
            message.translation = xml.readElementText();
            messages.push_back(message);
        }
    }
    return messages;
}

/// What a translation must keep: %1, a caption's {key}, a menu's access key, and a file dialog's patterns.
QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression part(R"(%\d|%n|\{[\w.]+\}|&[A-Za-z]|\(\*\.[^)]*\))");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text))
        parts << (match.captured().startsWith(u'&') ? match.captured().toUpper() : match.captured());
    parts.removeDuplicates();
    parts.sort();
    return parts;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { installLanguage("en"); }

    void everyTranslationKeepsItsPlaceholdersAndIsInTheProgram() {
        for (const Language& language : std::span(languages()).subspan(1)) {
            installLanguage(language.code);
            const std::vector<TranslatedMessage> messages = translatedMessages(language.code);
            QVERIFY(messages.size() > 2000);
            for (const auto& [context, source, comment, translation] : messages) {
                QVERIFY2(!translation.isEmpty(), qPrintable(source));
                QVERIFY2(fixedPartsOf(translation) == fixedPartsOf(source), qPrintable(source + " → " + translation));
                QCOMPARE(context == "stored" ? shownText(source) : Text::tr(source.toUtf8(), comment.toUtf8()),
                         translation);
            }
        }
    }

    void aTextIsFoundFromAnyClassOfOursAndQtKeepsItsOwn() {
        installLanguage("zh_CN");
        QCOMPARE(currentLanguage(), "zh_CN");
        QCOMPARE(tr("Link load"), "链路负载");
        QCOMPARE(QCoreApplication::translate("QFileDialog", "Link load"), "Link load");
        VERIFY_CONTAINS(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
        installLanguage("en");
        QCOMPARE(tr("Link load"), "Link load");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }

    void theSystemsFirstLanguageOnOfferWins() {
        QCOMPARE(bestLanguage({"zh-Hans-CN", "en-US"}), "zh_CN");
        QCOMPARE(bestLanguage({"de-DE", "zh-SG"}), "zh_CN");
        QCOMPARE(bestLanguage({"en-GB", "zh-CN"}), "en");
        QCOMPARE(bestLanguage({"zh-TW"}), "en");
        QCOMPARE(bestLanguage({"C"}), "en");
    }

    void cachedDescriptionsFollowTheLanguage() {
        const QString english = patternKinds().front().description;
        installLanguage("zh_CN");
        QVERIFY(patternKinds().front().description != english);
        QCOMPARE(patternKinds().front().description, Text::tr(english.toUtf8()));
    }

    void storedTextIsTranslatedAndUsersTextIsNot() {
        QCOMPARE(shownText("cabling table"), "cabling table");
        installLanguage("zh_CN");
        QCOMPARE(shownText("cabling table"), "布线表");
        for (const QString& own :
             {QString("Link load"), QString("二号机房"), QString("cabling table") + QChar() + "more"})
            QCOMPARE(shownText(own), own);
        QCOMPARE(formatList({"a", "b", "c"}, 3), "a、b 和 c");
    }
};

CLOSEUP_TEST_SUITE(LanguageTest)

} // namespace closeup::test

#include "language_test.moc"
