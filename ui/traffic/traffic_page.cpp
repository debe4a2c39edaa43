// The Traffic page and menu: the parts of the traffic, the load slider, patterns and files.

#include "core/base/text.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/traffic/traffic_file.h"
#include "core/scenario/scenario.h"
#include "core/scenario/traffic_edits.h"
#include "core/solver/solution.h"
#include "ui/document/workspace.h"
#include "ui/traffic/flow_table.h"
#include "ui/traffic/pattern_form.h"
#include "ui/traffic/traffic_loader.h"
#include "ui/widgets/basics.h"
#include "ui/window/features.h"
#include "ui/window/files.h"
#include "ui/window/shell.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace closeup {
namespace {

using Mode = TrafficLoader::Mode;

constexpr int mostLoadPercent = 200;
constexpr int instantSteps = 1000;

class TrafficPage : public Panel {
public:
    TrafficPage(Workspace& workspace, TrafficLoader& loader, const std::function<void()>& showFlows)
        : Panel(workspace), form_(new PatternForm(workspace)) {
        parts_->setObjectName("trafficParts");
        parts_->setAccessibleName(Text::tr("Parts of the traffic"));
        parts_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        parts_->setTextElideMode(Qt::ElideRight);
        remove_ = makeButton(Text::tr("Remove"), [this] { removePart(); });
        update_ = makeButton(Text::tr("Update"),
                             [this, &loader] { loader.replacePart(parts_->currentRow(), form_->pattern()); });
        update_->setToolTip(Text::tr("Change the part that is selected above"));
        const auto mode = [this] { return adds_->isChecked() ? Mode::Add : Mode::Replace; };

        QBoxLayout* column = makeColumn(this);
        column->addWidget(makeLabel(Text::tr("Traffic"), "heading"));
        column->addWidget(hint_);
        column->addWidget(parts_);
        column->addLayout(makeRow({remove_, makeButton(Text::tr("Edit flows"), showFlows), nullptr}));
        column->addWidget(loadTitle_);
        column->addWidget(load_);
        column->addWidget(instantTitle_);
        column->addWidget(instant_);
        column->addWidget(makeLabel(Text::tr("A pattern"), "heading"));
        column->addWidget(form_);
        column->addLayout(
            makeRow({makeButton(
                         Text::tr("Use alone"),
                         [this, &loader] { loader.loadPattern(form_->pattern(), Mode::Replace); }, "primary"),
                     makeButton(Text::tr("Add"), [this, &loader] { loader.loadPattern(form_->pattern(), Mode::Add); }),
                     update_, nullptr}));
        column->addWidget(makeLabel(Text::tr("Your own"), "heading"));
        column->addWidget(makeParagraph(Text::tr("A list of src, dst and gbps or bytes; a square matrix; or an htsim "
                                                 "or ns-3 file. You can also drop it on the window."),
                                        "muted"));
        column->addLayout(
            makeRow({makeButton(Text::tr("Open…"), [mode, &loader] { loader.askForFile(mode()); }),
                     makeButton(Text::tr("Paste"), [mode, &loader] { loader.paste(mode()); }), adds_, nullptr}));
        column->addStretch();

        connect(parts_, &QListWidget::currentRowChanged, this, [this] { showChosenPart(); });
        setUpSlider(*load_, "loadScale", Text::tr("Scale the load"), 1, mostLoadPercent,
                    [](Scenario& scenario, int percent) { scenario.traffic.scale = percent / 100.0; });
        setUpSlider(*instant_, "instant", Text::tr("Choose the instant"), 0, instantSteps,
                    [this](Scenario& scenario, int step) { scenario.instantUs = lastFinishUs_ * step / instantSteps; });
    }

protected:
    void refresh() override {
        const Scenario& scenario = workspace().document().scenario();
        const int count = static_cast<int>(scenario.traffic.parts.size());
        while (parts_->count() > count)
            delete parts_->takeItem(parts_->count() - 1);
        for (int row = 0; row < count; ++row) {
            QListWidgetItem* item = row < parts_->count() ? parts_->item(row) : new QListWidgetItem(parts_);
            item->setText(partTitle(*scenario.fabric, scenario.traffic.parts[row]));
            item->setToolTip(plainToolTip(item->text()));
            item->setSizeHint({0, 24});
        }
        parts_->setFixedHeight(std::min(count, 7) * 24 + 4);
        parts_->setVisible(count > 0);
        hint_->setVisible(count == 0);
        remove_->setEnabled(parts_->currentRow() >= 0);
        update_->setEnabled(chosenPattern() != nullptr);
        loadTitle_->setText(Text::tr("Load: %1").arg(formatPercent(scenario.traffic.scale)));
        showPosition(*load_, scenario.traffic.scale * 100);
        showInstant();
    }

private:
    void setUpSlider(QSlider& slider, const char* name, const QString& description, int least, int most,
                     const std::function<void(Scenario&, int)>& change) {
        Document& document = workspace().document();
        slider.setObjectName(name);
        slider.setAccessibleName(description);
        slider.setRange(least, most);
        slider.setPageStep(most / 20);
        connect(&slider, &QSlider::valueChanged, this, [=, &document, &slider](int value) {
            document.editInGesture(description, [&](Scenario& scenario) { change(scenario, value); });
            if (!slider.isSliderDown())
                document.endGesture();
        });
        connect(&slider, &QSlider::sliderReleased, &document, &Document::endGesture);
    }

    static void showPosition(QSlider& slider, double position) {
        const QSignalBlocker quiet(slider);
        if (!slider.isSliderDown())
            slider.setValue(static_cast<int>(std::lround(std::min<double>(position, slider.maximum()))));
    }

    /// Flows given in bytes start and finish, so the map shows one moment.
    void showInstant() {
        const ResultPtr result = workspace().document().result();
        if (!result || result->timeline || !result->pending.completion)
            lastFinishUs_ = result && result->timeline ? result->timeline->lastFinishUs() : 0;
        instantTitle_->setVisible(lastFinishUs_ > 0);
        instant_->setVisible(lastFinishUs_ > 0);
        if (lastFinishUs_ <= 0)
            return;
        instantTitle_->setText(
            Text::tr("Load at %1; the last flow ends at %2")
                .arg(formatDuration(result->solution->instantUs / 1e6), formatDuration(lastFinishUs_ / 1e6)));
        showPosition(*instant_, result->solution->instantUs / lastFinishUs_ * instantSteps);
    }

    const Pattern* chosenPattern() const {
        const std::vector<TrafficPart>& parts = workspace().document().scenario().traffic.parts;
        const int row = parts_->currentRow();
        return row >= 0 && row < std::ssize(parts) ? std::get_if<Pattern>(&parts[row].source) : nullptr;
    }

    void showChosenPart() {
        if (const Pattern* pattern = chosenPattern())
            form_->setPattern(*pattern);
        scheduleRefresh();
    }

    void removePart() {
        workspace().document().edit(Text::tr("Remove traffic"), [row = parts_->currentRow()](Scenario& scenario) {
            if (row >= 0 && row < std::ssize(scenario.traffic.parts))
                scenario.traffic.parts.erase(scenario.traffic.parts.begin() + row);
        });
    }

    PatternForm* form_;
    QLabel* hint_ = makeParagraph(Text::tr("No patterns or files yet. Choose one below."), "muted");
    QListWidget* parts_ = new QListWidget;
    QPushButton* remove_;
    QPushButton* update_;
    QLabel* loadTitle_ = makeLabel({}, "heading");
    QSlider* load_ = new QSlider(Qt::Horizontal);
    QLabel* instantTitle_ = makeParagraph({}, "heading");
    QSlider* instant_ = new QSlider(Qt::Horizontal);
    QCheckBox* adds_ = new QCheckBox(Text::tr("Keep the rest"));
    double lastFinishUs_ = 0;
};

void addPatternItems(QMenu& menu, const QString& namePrefix, const std::function<void(const QString&)>& use) {
    menu.setToolTipsVisible(true);
    for (const PatternKind& kind : patternKinds())
        addAction(menu, qPrintable(namePrefix + kind.name), plainMenuText(kind.title), {}, [use, name = kind.name] {
            use(name);
        })->setToolTip(plainToolTip(kind.description));
}

} // namespace

void installTraffic(Shell& shell) {
    Workspace& workspace = shell.workspace();
    Document& document = workspace.document();
    auto* loader = new TrafficLoader(shell);
    auto* flows = new FlowTable(workspace);
    const auto showFlows = [&shell, flows] { shell.showPage(flows); };
    auto* page = new TrafficPage(workspace, *loader, showFlows);
    shell.addSidePage(Text::tr("Traffic"), page);
    shell.addDrawerPage(Text::tr("Flows"), flows);

    QMenu& menu = shell.menu(Menu::Traffic);
    addPatternItems(menu, "pattern.", [loader](const QString& name) { loader->loadPattern({name}, Mode::Replace); });
    addAction(menu, "noTraffic", Text::tr("&No traffic"), {}, [&document] {
        document.edit(Text::tr("No traffic"), [](Scenario& scenario) { clearTraffic(scenario); });
    });
    menu.addSeparator();
    addAction(menu, "openTraffic", Text::tr("&Open a traffic file…"), Qt::CTRL | Qt::Key_T,
              [loader] { loader->askForFile(Mode::Replace); });
    addAction(menu, "pasteTraffic", Text::tr("&Paste flows or down ports"), QKeySequence::Paste,
              [loader] { loader->paste(Mode::Replace); });
    addAction(menu, "showTraffic", Text::tr("Patterns and &load"), {}, [&shell, page] { shell.showPage(page); });
    addAction(menu, "showFlows", Text::tr("&Edit flows"), {}, showFlows);
    shell.addChooser(Text::tr("Traffic"), [&document] { return trafficTitle(document.scenario()); })
        .addActions(menu.actions());

    shell.addContextItems([&workspace, loader](QMenu& popup) {
        if (endpointsOf(workspace.fabric(), workspace.selection()).size() > 1)
            addPatternItems(*popup.addMenu(Text::tr("Add traffic among these")), "among.",
                            [&workspace, loader](const QString& name) {
                                loader->loadPattern({.name = name, .scope = workspace.selection()}, Mode::Add);
                            });
        else if (!endpointsOf(workspace.fabric(), workspace.selection()).empty())
            addAction(popup, "incastHere", Text::tr("Add an incast into it"), {}, [&workspace, loader] {
                loader->loadPattern({.name = "incast", .target = workspace.selection()}, Mode::Add);
            });
    });
    shell.files().addOpener([loader](const TextFile& file) {
        const bool isTraffic = !looksLikeFabric(file) && looksLikeTraffic(file);
        if (isTraffic)
            loader->loadText(file, Mode::Replace);
        return isTraffic;
    });
}

} // namespace closeup
