#include "core/io/scenario/scenario_file.h"

#include "core/io/fabric/foreign_formats.h"
#include "core/io/scenario/sections.h"
#include "core/io/text/input_files.h"
#include "core/io/text/output_file.h"
#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

namespace closeup {
namespace {

constexpr int fileVersion = 1;

void describeScenario(Fields& root, Scenario& scenario) {
    root.require("version");
    root.custom(
        "version", [] { return Json(fileVersion); },
        [](const Json& json) {
            if (json.number() > fileVersion)
                throw InputError(Text::tr("this scenario is of version %1, and needs a newer Closeup: this one reads "
                                          "version %2")
                                     .arg(formatExact(json.number()), QString::number(fileVersion)));
            json.whole(1, fileVersion);
        });
    for (const Section& section : scenarioSections())
        section.describe(root, section.key, scenario);
}

} // namespace

QByteArray scenarioText(const Scenario& scenario) {
    Scenario copy = scenario;
    QByteArray text = formatJson(Fields::write([&](Fields& root) { describeScenario(root, copy); }));
    if (text.size() > limits::fileBytes)
        throw InputError(Text::tr("the scenario would take %1, which is past the limit of %2 for a file")
                             .arg(formatBytes(static_cast<double>(text.size())), formatBytes(limits::fileBytes)));
    return text;
}

void saveScenario(const QString& path, const Scenario& scenario) {
    permitOverwrite(path);
    writeFile(path, scenarioText(scenario));
}

bool looksLikeScenario(const TextFile& file) {
    static const QRegularExpression opening(R"(^\{\s*+"version")");
    const QStringView text = QStringView(file.text).trimmed();
    return file.name.endsWith(".closeup", Qt::CaseInsensitive) ||
           (text.startsWith(u'{') && (text.left(1000).contains(opening) || text.contains(u"\"fabric\"")) &&
            !isKnownJson(file));
}

Scenario readScenario(const TextFile& file) {
    return atLocation(file.at(), [&] {
        Scenario scenario;
        Fields::read(parseJson(file.text.toUtf8()), [&](Fields& root) { describeScenario(root, scenario); });
        return scenario;
    });
}

} // namespace closeup
