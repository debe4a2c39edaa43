#include "core/io/json/yaml.h"

#include "core/model/base/limits.h"
#include "core/model/base/text.h"

#include <QSet>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>

namespace closeup {
namespace {

[[noreturn]] void refuseYamlDepth(const Location& where) {
    throw InputError(where, Text::tr("the YAML nests deeper than the limit of %1").arg(limits::nestingDepth));
}

/// yaml-cpp's own tree knows no merge keys, and has no bound on what aliases stand for.
class YamlTreeBuilder final : public YAML::EventHandler {
public:
    explicit YamlTreeBuilder(const TextFile& file)
        : file_(file), maxCopies_(1e6 + 2 * static_cast<double>(file.text.size())) {}

    Json takeRoot() { return std::exchange(root_, {}); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchored_.clear(); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { place(treeAt(mark, {}), anchor); }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        place(treeAt(mark, QString::fromStdString(value)), anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchored_.find(anchor);
        if (found == anchored_.end())
            throw InputError(file_.at(mark.line + 1), Text::tr("a YAML alias stands inside its own anchor"));
        if (std::ssize(open_) + found->second.depth > limits::nestingDepth)
            refuseYamlDepth(file_.at(mark.line + 1));
        place(copyOf(found->second, mark.line + 1), YAML::NullAnchor);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        enter(mark, Json::Array(), anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        enter(mark, Json::Object(), anchor);
    }
    void OnSequenceEnd() override { leave(); }
    void OnMapEnd() override { leave(); }

private:
    struct Tree {
        Json json{};
        double values = 1;
        int depth = 0;
    };
    struct Container {
        Tree tree{};
        YAML::anchor_t anchor = YAML::NullAnchor;
        /// The key whose value comes next.
        std::optional<Json> key{};
        QSet<QString> keys{};
        Json::Array merged{};
    };

    static Tree treeAt(const YAML::Mark& mark, Json json) {
        json.setLine(mark.line + 1);
        return {std::move(json)};
    }

    Tree copyOf(const Tree& tree, qint64 line) {
        copies_ += tree.values;
        if (copies_ > maxCopies_)
            throw InputError(
                file_.at(line),
                Text::tr("YAML aliases expand to more than the limit of %1 values").arg(formatNumber(maxCopies_)));
        return tree;
    }

    void enter(const YAML::Mark& mark, Json container, YAML::anchor_t anchor) {
        if (std::ssize(open_) >= limits::nestingDepth)
            refuseYamlDepth(file_.at(mark.line + 1));
        open_.push_back({treeAt(mark, std::move(container)), anchor});
    }

    /// A map's own keys win over merged ones, and an earlier merged map over a later one.
    void leave() {
        Container done = std::move(open_.back());
        open_.pop_back();
        for (Json& source : done.merged) {
            for (auto& member : source.members()) {
                if (!done.keys.contains(member.first)) {
                    done.keys << member.first;
                    done.tree.json.members().push_back(std::move(member));
                }
            }
        }
        ++done.tree.depth;
        place(std::move(done.tree), done.anchor);
    }

    void place(Tree tree, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor)
            anchored_[anchor] = copyOf(tree, tree.json.where().line);
        if (open_.empty()) {
            root_ = std::move(tree.json);
            return;
        }
        Container& parent = open_.back();
        parent.tree.values += tree.values;
        parent.tree.depth = std::max(parent.tree.depth, tree.depth);
        if (parent.tree.json.isArray())
            parent.tree.json.items().push_back(std::move(tree.json));
        else if (!parent.key)
            parent.key = std::move(tree.json);
        else
            addMember(parent, *std::exchange(parent.key, std::nullopt), std::move(tree.json));
    }

    static void addMember(Container& map, const Json& key, Json value) {
        if (!key.isText())
            throw InputError(key.where(), Text::tr("a YAML key must be a name"));
        if (key.text() != "<<") {
            if (map.keys.contains(key.text()))
                throw InputError(key.where(), Text::tr("the key \"%1\" is given twice").arg(key.text()));
            map.keys << key.text();
            // yaml-cpp places an empty value where the next thing begins.
            if (value.isNull())
                value.setLine(key.where().line);
            map.tree.json.members().emplace_back(key.text(), std::move(value));
        } else if (value.isArray()) {
            std::ranges::move(value.items(), std::back_inserter(map.merged));
        } else {
            map.merged.push_back(std::move(value));
        }
    }

    const TextFile& file_;
    double maxCopies_;
    double copies_ = 0;
    std::vector<Container> open_;
    std::map<YAML::anchor_t, Tree> anchored_;
    Json root_;
};

/// yaml-cpp scans to the end of a bracket before it reports the start. Brackets in text count here too, so the margin
/// is wide; the builder holds the exact limit.
void refuseOpenBrackets(const TextFile& file) {
    constexpr int maxOpenBrackets = 100 * limits::nestingDepth;
    int open = 0;
    qint64 line = 1;
    for (const QChar letter : file.text) {
        line += letter == u'\n' ? 1 : 0;
        open = std::max(0, open + (letter == u'[' || letter == u'{' ? 1 : letter == u']' || letter == u'}' ? -1 : 0));
        if (open > maxOpenBrackets)
            refuseYamlDepth(file.at(line));
    }
}

} // namespace

Json parseYaml(const TextFile& file, FileAccount& account) {
    // Parsing takes about a hundred bytes of memory for each byte of text.
    constexpr qsizetype maxCharacters = 16'000'000;
    if (file.text.size() > maxCharacters)
        throw InputError(file.at(), Text::tr("a YAML file is limited to %1").arg(formatBytes(maxCharacters)));
    refuseOpenBrackets(file);
    std::istringstream stream(file.text.toStdString());
    YamlTreeBuilder builder(file);
    Json root;
    try {
        YAML::Parser parser(stream);
        // At a stray comma yaml-cpp gives empty documents for ever.
        constexpr int maxDocuments = 100;
        for (int count = 0; atLocation(file.at(), [&] { return parser.HandleNextDocument(builder); }); ++count) {
            Json document = builder.takeRoot();
            if (count == maxDocuments)
                throw InputError(
                    file.at(document.where().line),
                    Text::tr("the YAML is damaged, or has more than the limit of %1 documents").arg(maxDocuments));
            if (root.isNull())
                root = std::move(document);
            else if (!document.isNull())
                account.skip(file.at(document.where().line), Text::tr("YAML documents after the first"));
        }
    } catch (const YAML::Exception& error) {
        throw InputError(file.at(error.mark.line + 1),
                         Text::tr("the YAML cannot be read: %1").arg(QString::fromStdString(error.msg)));
    }
    return root;
}

} // namespace closeup
