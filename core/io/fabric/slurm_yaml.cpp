// Slurm's topology.yaml: a list of named topologies, each for one plugin.

#include "core/io/fabric/document.h"
#include "core/io/fabric/formats.h"
#include "core/io/fabric/slurm_tree.h"
#include "core/io/json/yaml.h"
#include "core/model/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace closeup {
namespace {

bool isYamlTrue(const Json& value) {
    return QStringList{"true", "yes", "y", "t", "on", "1"}.contains(scalarOf(value), Qt::CaseInsensitive);
}

QString pluginOfTopology(const Json& topology) {
    for (const char* plugin : {"tree", "block", "ring", "torus3d"}) {
        if (!memberOf(topology, plugin).isNull())
            return plugin;
    }
    if (const Json& flat = memberOf(topology, "flat"); flat.isObject() || isYamlTrue(flat))
        return "flat";
    throw InputError(topology.where(),
                     Text::tr("a topology needs one of tree, block and flat: the file may be cut off"));
}

QString nameOfTopology(const Json& topology) {
    return scalarOf(memberOf(topology, "topology"));
}

/// The cluster's default if it is a tree, or else the first tree.
const Json& chooseTopology(FileWiring& wiring, const Json::Array& topologies) {
    const auto isTree = [](const Json& each) { return pluginOfTopology(each) == "tree"; };
    const auto marked = std::ranges::find_if(
        topologies, [](const Json& each) { return isYamlTrue(memberOf(each, "cluster_default")); });
    const auto usual = marked == topologies.end() ? topologies.begin() : marked;
    const auto chosen = isTree(*usual) ? usual : std::ranges::find_if(topologies, isTree);
    if (chosen == topologies.end())
        refuseSlurmPlugin(usual->where(), pluginOfTopology(*usual));
    QStringList others;
    for (const Json& each : topologies) {
        if (&each != &*chosen)
            others << nameOfTopology(each) + " (" + pluginOfTopology(each) + ')';
    }
    wiring.summary.skipNamed(wiring.file.at(), Text::tr("Other topologies"), others);
    if (!others.isEmpty())
        wiring.traits.assumptions << (chosen == marked
                                          ? Text::tr("Of the file's topologies, the cluster's default was read: %1.")
                                          : Text::tr("Of the file's topologies, the first tree was read: %1."))
                                         .arg(nameOfTopology(*chosen));
    return *chosen;
}

QString hostlistInYaml(const Json& value) {
    return value.isNull() ? QString() : value.isArray() ? value.texts().join(u',') : value.text();
}

void readTreeTopology(FileWiring& wiring, const Json& topology) {
    UnusedNames unused;
    const Json& section = memberOf(topology, "tree");
    unused.addKeysOf(topology, {u"topology", u"cluster_default", u"tree"});
    unused.addKeysOf(section, {u"switches"});
    SlurmTree tree(wiring);
    for (const Json& each : itemsOf(memberOf(section, "switches"))) {
        unused.addKeysOf(each, {u"switch", u"children", u"nodes"});
        tree.add({scalarOf(memberOf(each, "switch")), hostlistInYaml(memberOf(each, "children")),
                  hostlistInYaml(memberOf(each, "nodes")), 0, wiring.file.at(each.where().line)});
    }
    tree.wire();
    wiring.summary.skipNamed(wiring.file.at(), Text::tr("Keys"), unused.names());
}

} // namespace

bool isSlurmYaml(const TextFile& file) {
    static const QRegularExpression name(R"(^(?:[-\[]\s*\{?\s*)?["']?topology["']?\s*:\s*[^\s#{\[&*!])");
    static const QRegularExpression plugin(
        R"((?:^|[-{,]\s*)["']?(?:tree|block|flat|ring|torus3d|cluster_default)["']?\s*:)");
    return hasLineMatching(file, name) && hasLineMatching(file, plugin);
}

void readSlurmYaml(FileWiring& wiring) {
    wiring.summary.format = QT_TRANSLATE_NOOP("stored", "Slurm topology");
    const Json root = parseYaml(withoutPrompts(wiring.file, &wiring.summary), wiring.summary);
    atLocation(wiring.file.at(), [&] {
        if (root.items().empty())
            throw InputError(Text::tr("there are no cables to make a fabric of"));
        readTreeTopology(wiring, chooseTopology(wiring, root.items()));
    });
}

} // namespace closeup
