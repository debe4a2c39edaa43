// The least that a presentation must hold is a master, a layout and a theme besides its slides.

#include "core/io/slides/pptx.h"

#include "core/io/slides/zip_writer.h"
#include "core/io/text/xml_text.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace closeup {
namespace {

/// English Metric Units.
constexpr double emuPerPoint = 12'700;
constexpr double slideHeightEmu = 540 * emuPerPoint;
/// The format's own limits on a slide's width.
constexpr double narrowestSlideEmu = 914'400;
constexpr double widestSlideEmu = 51'206'400;
/// Ids of masters and layouts begin at 2^31, and those of slides at 256.
constexpr int firstSlideId = 256;

const QString schemas = QStringLiteral("http://schemas.openxmlformats.org/");
const QString namespaces =
    QStringLiteral(R"( xmlns:a="%1drawingml/2006/main" xmlns:r="%1officeDocument/2006/relationships")"
                   R"( xmlns:p="%1presentationml/2006/main")")
        .arg(schemas);

/// Kinds and targets. They get the ids rId1, rId2 and so on.
QString relationships(const QList<std::pair<QString, QString>>& targets) {
    QString xml = R"(<Relationships xmlns=")" + schemas + R"(package/2006/relationships">)";
    for (qsizetype index = 0; index < targets.size(); ++index)
        xml += QStringLiteral(R"(<Relationship Id="rId%1" Type="%2officeDocument/2006/relationships/%3" Target="%4"/>)")
                   .arg(QString::number(index + 1), schemas, targets[index].first, targets[index].second);
    return xml + "</Relationships>";
}

QString colorXml(std::uint32_t color) {
    constexpr std::uint32_t rgbBits = 0xffffff;
    return R"(<a:srgbClr val=")" + QString::number(color & rgbBits, 16).toUpper().rightJustified(6, u'0') + R"("/>)";
}

QString fillXml(std::uint32_t color) {
    return "<a:solidFill>" + colorXml(color) + "</a:solidFill>";
}

QString themeXml(const PptxDeck& deck) {
    // The master maps dk1 to the text and lt1 to the background, so boxes that a user adds suit either theme.
    const QList<std::pair<const char*, std::uint32_t>> colors{
        {"dk1", deck.textColor}, {"lt1", deck.background}, {"dk2", deck.textColor}, {"lt2", deck.background},
        {"accent1", 0x56b4e9},   {"accent2", 0xe69f00},    {"accent3", 0x009e73},   {"accent4", 0xd55e00},
        {"accent5", 0xcc79a7},   {"accent6", 0x3d84d1},    {"hlink", 0x3d84d1},     {"folHlink", 0xcc79a7}};
    QString xml = R"(<a:theme xmlns:a=")" + schemas +
                  R"(drawingml/2006/main" name="Closeup"><a:themeElements><a:clrScheme name="Closeup">)";
    for (const auto& [name, color] : colors)
        xml += QStringLiteral("<a:%1>%2</a:%1>").arg(name, colorXml(color));
    const QString font = R"(<a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/>)";
    const QString fill = R"(<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>)";
    return xml + R"(</a:clrScheme><a:fontScheme name="Closeup"><a:majorFont>)" + font + "</a:majorFont><a:minorFont>" +
           font + R"(</a:minorFont></a:fontScheme><a:fmtScheme name="Closeup"><a:fillStyleLst>)" + fill.repeated(3) +
           "</a:fillStyleLst><a:lnStyleLst>" + QString("<a:ln>" + fill + "</a:ln>").repeated(3) +
           "</a:lnStyleLst><a:effectStyleLst>" + QString("<a:effectStyle><a:effectLst/></a:effectStyle>").repeated(3) +
           "</a:effectStyleLst><a:bgFillStyleLst>" + fill.repeated(3) +
           "</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>";
}

class PptxWriter {
public:
    explicit PptxWriter(const PptxDeck& deck)
        : deck_(deck),
          emuPerUnit_(std::clamp(slideHeightEmu / deck.size.height(), narrowestSlideEmu / deck.size.width(),
                                 widestSlideEmu / deck.size.width())) {}

    QByteArray write() && {
        addMaster();
        QList<std::pair<QString, QString>> targets{{"slideMaster", "slideMasters/slideMaster1.xml"},
                                                   {"theme", "theme/theme1.xml"}};
        QString slideIds;
        for (int index = 0; index < std::ssize(deck_.slides); ++index) {
            targets.append({"slide", addSlide(deck_.slides[index], QString::number(index + 1))});
            slideIds +=
                QStringLiteral(R"(<p:sldId id="%1" r:id="rId%2"/>)").arg(firstSlideId + index).arg(targets.size());
        }
        addPart(
            "ppt/presentation.xml", "presentationml.presentation.main",
            "<p:presentation" + namespaces +
                R"(><p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst><p:sldIdLst>)" +
                slideIds + "</p:sldIdLst><p:sldSz" + extent(deck_.size) +
                R"(/><p:notesSz cx="6858000" cy="9144000"/></p:presentation>)");
        addXml("ppt/_rels/presentation.xml.rels", relationships(targets));
        addXml("_rels/.rels", relationships({{"officeDocument", "ppt/presentation.xml"}}));
        addXml(
            "[Content_Types].xml",
            R"(<Types xmlns=")" + schemas +
                R"(package/2006/content-types"><Default Extension="png" ContentType="image/png"/>)"
                R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                R"(<Default Extension="xml" ContentType="application/xml"/>)" +
                contentTypes_ + "</Types>");
        // Programs that guess a file's type look for the content types at its start.
        std::ranges::reverse(files_);
        return zipBytes(files_);
    }

private:
    void addXml(const QString& name, const QString& xml) {
        files_.emplace_back(name.toUtf8(), R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)" + xml.toUtf8());
    }

    void addPart(const QString& name, const QString& type, const QString& xml) {
        addXml(name, xml);
        contentTypes_ +=
            QStringLiteral(
                R"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-officedocument.%2+xml"/>)")
                .arg(name, type);
    }

    QString emu(double units) const { return QString::number(std::llround(units * emuPerUnit_)); }
    QString extent(QSizeF size) const {
        return QStringLiteral(R"( cx="%1" cy="%2")").arg(emu(size.width()), emu(size.height()));
    }

    QString geometry(const QRectF& rect) const {
        return QStringLiteral(
                   R"(<a:xfrm><a:off x="%1" y="%2"/><a:ext%3/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>)")
            .arg(emu(rect.left()), emu(rect.top()), extent(rect.size()));
    }

    /// Placeholders wrap, and show in the outline. The ids 1 and 2 are the shape tree's own and the picture's.
    QString placeholder(const PptxText& box, bool isTitle) const {
        const QString style = QStringLiteral(R"(<a:rPr sz="%1" b="%2">%3</a:rPr>)")
                                  .arg(std::max(100L, std::lround(100 * box.height * emuPerUnit_ / emuPerPoint)))
                                  .arg(isTitle ? 1 : 0)
                                  .arg(fillXml(deck_.textColor));
        QString paragraphs;
        for (const QString& line : box.text.split(u'\n'))
            paragraphs +=
                QStringLiteral(
                    R"(<a:p><a:pPr marL="0" indent="0" algn="l"><a:buNone/></a:pPr><a:r>%1<a:t>%2</a:t></a:r></a:p>)")
                    .arg(style, xmlText(line));
        return QStringLiteral(
                   R"(<p:sp><p:nvSpPr><p:cNvPr %1/><p:cNvSpPr/><p:nvPr><p:ph %2/></p:nvPr></p:nvSpPr><p:spPr>%3</p:spPr>)"
                   R"(<p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="%4"><a:normAutofit/>)"
                   R"(</a:bodyPr><a:lstStyle/>%5</p:txBody></p:sp>)")
            .arg(isTitle ? R"(id="3" name="Title")" : R"(id="4" name="Caption")",
                 isTitle ? R"(type="title")" : R"(type="body" idx="1")", geometry(box.rect), isTitle ? "ctr" : "t",
                 paragraphs);
    }

    QString shapeTree(const PptxSlide& slide, const QString& picture = {}) const {
        return R"(<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>)" +
               picture + placeholder(slide.title, true) + placeholder(slide.caption, false) + "</p:spTree>";
    }

    /// Its title and caption stand where the first slide has them.
    void addMaster() {
        PptxSlide placeholders = deck_.slides.front();
        placeholders.title.text.clear();
        placeholders.caption.text.clear();
        addPart("ppt/theme/theme1.xml", "theme", themeXml(deck_));
        addPart(
            "ppt/slideMasters/slideMaster1.xml", "presentationml.slideMaster",
            "<p:sldMaster" + namespaces + "><p:cSld><p:bg><p:bgPr>" + fillXml(deck_.background) +
                "<a:effectLst/></p:bgPr></p:bg>" + shapeTree(placeholders) +
                R"(</p:cSld><p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" )"
                R"(accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>)"
                R"(<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst></p:sldMaster>)");
        addXml("ppt/slideMasters/_rels/slideMaster1.xml.rels",
               relationships({{"slideLayout", "../slideLayouts/slideLayout1.xml"}, {"theme", "../theme/theme1.xml"}}));
        addPart("ppt/slideLayouts/slideLayout1.xml", "presentationml.slideLayout",
                "<p:sldLayout" + namespaces + R"(><p:cSld name="View">)" + shapeTree(placeholders) +
                    "</p:cSld></p:sldLayout>");
        addXml("ppt/slideLayouts/_rels/slideLayout1.xml.rels",
               relationships({{"slideMaster", "../slideMasters/slideMaster1.xml"}}));
    }

    /// Returns its name, as the presentation refers to it.
    QString addSlide(const PptxSlide& slide, const QString& number) {
        const QString picture =
            QStringLiteral(
                R"(<p:pic><p:nvPicPr><p:cNvPr id="2" name="Picture" descr="%1"/><p:cNvPicPr/><p:nvPr/></p:nvPicPr>)"
                R"(<p:blipFill><a:blip r:embed="rId2"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>%2</p:spPr></p:pic>)")
                .arg(xmlText(slide.pictureDescription), geometry({QPointF(), deck_.size}));
        const QString image = "media/image" + number + ".png";
        const QString name = "slide" + number + ".xml";
        files_.emplace_back("ppt/" + image.toUtf8(), slide.png);
        addPart("ppt/slides/" + name, "presentationml.slide",
                "<p:sld" + namespaces + "><p:cSld>" + shapeTree(slide, picture) + "</p:cSld></p:sld>");
        addXml("ppt/slides/_rels/" + name + ".rels",
               relationships({{"slideLayout", "../slideLayouts/slideLayout1.xml"}, {"image", "../" + image}}));
        return "slides/" + name;
    }

    const PptxDeck& deck_;
    double emuPerUnit_;
    QString contentTypes_;
    std::vector<std::pair<QByteArray, QByteArray>> files_;
};

} // namespace

QByteArray pptxBytes(const PptxDeck& deck) {
    return PptxWriter(deck).write();
}

} // namespace closeup
