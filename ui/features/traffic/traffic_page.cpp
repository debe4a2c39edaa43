// The Traffic page and menu: the parts of the traffic, the load slider, patterns and files.

#include "core/analysis/findings/traffic_edits.h"
#include "core/analysis/metrics/tables.h"
#include "core/engine/evaluate/evaluate.h"
#include "core/engine/evaluate/result.h"
#include "core/engine/solver/solution.h"
#include "core/engine/workload/traffic.h"
#include "core/io/fabric/fabric_file.h"
#include "core/io/failures/down_list.h"
#include "core/io/text/quantity.h"
#include "core/io/traffic/traffic_file.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/names.h"
#include "core/model/scenario/scenario.h"
#include "core/model/scenario/scenario_parameters.h"
#include "ui/kit/widgets/background_job.h"
#include "ui/kit/widgets/basics.h"
#include "ui/kit/widgets/file_questions.h"
#include "ui/kit/widgets/parameter_field.h"
#include "ui/kit/widgets/table_view.h"
#include "ui/kit/widgets/text_list.h"
#include "ui/shell/document/panel.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/choices.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/page_list.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

#include <cmath>
#include <functional>
#include <map>

namespace closeup {
namespace {

enum class LoadMode { Replace, Add };

void putPart(Scenario& scenario, TrafficPart part, LoadMode mode) {
    if (mode == LoadMode::Replace)
        clearTraffic(scenario);
    scenario.traffic.parts.push_back(std::move(part));
}

/// Brings traffic into the scenario. It is read and tried in the background first, so that traffic that does not fit
/// the fabric changes nothing.
class TrafficLoader : public QObject {
    Q_DECLARE_TR_FUNCTIONS(closeup::TrafficLoader)
public:
    explicit TrafficLoader(Shell& shell) : QObject(&shell.widget()), shell_(shell) {
        explainFailures(job_, shell.widget());
        // What is being read names the endpoints of the old fabric.
        connect(&shell.workspace().document(), &Document::fabricChanged, &job_, &BackgroundJob::cancel);
    }

    void loadPattern(const Pattern& pattern, LoadMode mode) {
        applyIfItFits(tr("Traffic: %1").arg(patternKind(pattern.name).title),
                      [=](Scenario& scenario) { putPart(scenario, {pattern}, mode); });
    }

    /// Changes one part of the plan.
    void replacePart(std::size_t part, const Pattern& pattern) {
        applyIfItFits(tr("Change traffic"), [=](Scenario& scenario) {
            if (part < scenario.traffic.parts.size())
                scenario.traffic.parts[part] = {pattern};
        });
    }

    void loadText(const TextFile& file, LoadMode mode, const QString& matrixUnit = {}) {
        job_.start([fabric = shell_.workspace().document().scenario().fabric, file,
                    matrixUnit](const std::stop_token&) { return readTraffic(*fabric, file, {matrixUnit}); },
                   [this, file, mode](const ImportedTraffic& imported) { adopt(file, imported, mode); });
    }

    void askForFile(LoadMode mode) {
        if (const QString path =
                QFileDialog::getOpenFileName(&shell_.widget(), tr("Open a list of flows, a matrix or an htsim file"));
            !path.isEmpty())
            job_.start([path](const std::stop_token&) { return readTextFile(path); },
                       [this, mode](const TextFile& file) {
                           if (const std::optional<TextFile> chosen = withChosenSheet(shell_.widget(), file))
                               loadText(*chosen, mode);
                       });
    }

    /// What is no traffic goes to the feature that reads it.
    void paste(LoadMode mode) {
        const TextFile file = decodeText(tr("pasted text"), QGuiApplication::clipboard()->text().toUtf8());
        if (shell_.offers().takeEvidence(file))
            return;
        job_.start(
            [fabric = shell_.workspace().document().scenario().fabric,
             file](const std::stop_token&) -> std::optional<ImportedTraffic> {
                try {
                    return readTraffic(*fabric, file, {});
                } catch (const InputError&) {
                    if (looksLikeDownList(file) || !previewDownList(*fabric, file).failures.empty())
                        return std::nullopt;
                    throw;
                }
            },
            [this, file, mode](const std::optional<ImportedTraffic>& imported) {
                if (imported)
                    adopt(file, *imported, mode);
                else
                    shell_.offers().openDownList(file.text);
            });
    }

private:
    void applyIfItFits(const QString& description, const std::function<void(Scenario&)>& change) {
        Scenario trial = shell_.workspace().document().scenario();
        change(trial);
        job_.start([trial](const std::stop_token& stop) { return evaluate(trial, {.stages = loadOnly, .stop = stop}); },
                   [this, description, change](const ResultPtr& tried) {
                       shell_.workspace().document().offerResult(tried);
                       shell_.workspace().document().edit(description, change);
                       // Structure is the one overlay in which new traffic would change nothing.
                       if (shell_.workspace().shownOverlay().key == "structure")
                           shell_.workspace().showOverlay("load");
                   });
    }

    void adopt(const TextFile& file, const ImportedTraffic& imported, LoadMode mode) {
        if (!imported.assumedUnit.isEmpty()) {
            QStringList units{imported.assumedUnit, "Gb/s", "Mb/s", "kb/s", "GB/s", "MB/s", "bytes", "kB", "MB", "GB"};
            units.removeDuplicates();
            bool accepted = false;
            const QString unit = QInputDialog::getItem(&shell_.widget(), tr("Traffic matrix"),
                                                       tr("This matrix does not say what its numbers are. Their unit:"),
                                                       units, 0, false, &accepted);
            if (accepted)
                loadText(file, mode, unit);
            return;
        }
        const QString name = QFileInfo(file.name).fileName();
        const TrafficPart part{makeFlowList(imported.flows, imported.triggers, imported.demands), name,
                               imported.assumptions};
        applyIfItFits(tr("Traffic: %1").arg(name), [part, mode, failed = imported.failed](Scenario& scenario) {
            putPart(scenario, part, mode);
            scenario.failures = withFailed(scenario.failures, failed);
        });
        shell_.workspace().announce(
            tr("Read %1 from %2 (%3).").arg(describeFlowList(std::get<FlowList>(part.source)), name, imported.format));
        showAccount(shell_.widget(), imported);
    }

    Shell& shell_;
    BackgroundJob job_{this};
};

/// Every flow with its rate. Its ends, demand, size and start can be edited in place.
class FlowTable : public Panel {
    Q_DECLARE_TR_FUNCTIONS(closeup::FlowTable)
public:
    explicit FlowTable(Workspace& workspace) : Panel(workspace) {
        choice_->addItems({tr("All flows"), tr("With no path")});
        choice_->setAccessibleName(tr("Which flows"));
        table_->addControl(choice_);
        table_->addControl(makeButton(tr("Add a flow"), [this] { addFlow(); }));
        table_->addControl(makeButton(tr("Remove"), [this] { removeSelected(); }));
        table_->setEmptyText(tr("No such flows. Add traffic on the Traffic page, or select two GPUs and add a flow."));
        makeColumn(this)->addWidget(table_);
        connect(choice_, &QComboBox::currentIndexChanged, this, &Panel::scheduleRefresh);
        connect(table_, &TableView::picked, &workspace, &Workspace::reveal);
        addEditors();
    }

protected:
    void refresh() override {
        shown_ = workspace().document().result();
        table_->setStale(!workspace().document().isCurrent());
        if (!shown_) {
            table_->setTable({});
            return;
        }
        const RowTest hasPath = [routes = shown_->solution->routes](std::size_t row) {
            const std::size_t listed = routes->traffic->flows.size();
            return (row < listed ? routes->flowStatus(row) : routes->torPair(row - listed).aggregate->status) !=
                   FlowStatus::Unroutable;
        };
        table_->setTable(flowsTable(shown_, FlowRow::WholeFlow), choice_->currentIndex() == 0 ? RowTest() : hasPath);
    }

private:
    void addEditors() {
        const auto editEnd = [this](NodeId Flow::* field) {
            return [this, field](std::size_t row, const QString& text) {
                editFlow(row, [&](Flow& flow) { flow.*field = resolveEndpoint(shown_->fabric(), text); });
            };
        };
        const auto editAmount = [this](double Flow::* field, Dimension dimension) {
            return [this, field, dimension](std::size_t row, const QString& text) {
                editFlow(row, [&](Flow& flow) {
                    // A demand is shown as scaled by the load slider, and is typed the same way.
                    const double slider = shown_->scenario->traffic.scale;
                    const double scale = dimension == Dimension::Rate && slider > 0 ? slider : 1;
                    flow.*field = text.isEmpty() ? Flow().*field : parseQuantity(text, dimension) / scale;
                });
            };
        };
        table_->setEditor("src", editEnd(&Flow::source));
        table_->setEditor("dst", editEnd(&Flow::destination));
        table_->setEditor("demand_gbps", editAmount(&Flow::demandGbps, Dimension::Rate));
        table_->setEditor("bytes", editAmount(&Flow::bytes, Dimension::Size));
        table_->setEditor("start_us", editAmount(&Flow::startUs, Dimension::Time));
    }

    /// Throws InputError if the rows shown are no longer those of the scenario.
    const Traffic& shownTraffic() const {
        const Scenario& scenario = workspace().document().scenario();
        if (!shown_ || shown_->scenario->traffic != scenario.traffic || shown_->scenario->seed != scenario.seed)
            throw InputError(tr("These rows are out of date. Try again once solving has finished."));
        return *shown_->solution->routes->traffic;
    }

    void editFlow(std::size_t row, const std::function<void(Flow&)>& change) {
        if (row >= shownTraffic().flows.size())
            throw InputError(tr("This row stands for all the flows between two ToRs, and cannot be edited."));
        workspace().document().edit(tr("Edit a flow"),
                                    [&](Scenario& scenario) { changeFlow(scenario, shownTraffic(), row, change); });
    }

    void addFlow() {
        const Fabric& fabric = workspace().fabric();
        if (fabric.endpointCount() < 2)
            throw InputError(tr("A flow needs two endpoints, and this fabric has fewer."));
        Flow flow{NodeId(0), NodeId(fabric.endpointCount() - 1)};
        const Elements& selection = workspace().selection();
        if (const std::vector<NodeId> ends = endpointsOf(fabric, selection); ends.size() == 2) {
            const bool isReversed = selection.front() == Element(ends[1]);
            flow = {ends[isReversed ? 1 : 0], ends[isReversed ? 0 : 1]};
        }
        workspace().document().edit(tr("Add a flow"), [&](Scenario& scenario) { appendFlow(scenario, flow); });
        workspace().announce(tr("Added a flow from %1 to %2. Double-click a cell of its row to change it.")
                                 .arg(fabric.node(flow.source).name, fabric.node(flow.destination).name));
    }

    void removeSelected() {
        const std::vector<std::size_t> rows = table_->selectedRows();
        if (rows.empty())
            throw InputError(tr("Select the rows to remove first."));
        workspace().document().edit(tr("Remove flows"),
                                    [&](Scenario& scenario) { removeFlows(scenario, shownTraffic(), rows); });
    }

    TableView* table_ = new TableView("flows");
    QComboBox* choice_ = new QComboBox;
    ResultPtr shown_;
};

constexpr int targetRow = 1;
constexpr int placeRows = 2;
constexpr int longestPlaceText = 1'000'000;

/// The fields of one traffic pattern, made from the table of pattern kinds.
class PatternForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(closeup::PatternForm)
public:
    explicit PatternForm(Workspace& workspace) : workspace_(workspace) {
        kind_->setObjectName("patternKind");
        kind_->setAccessibleName(tr("Pattern"));
        for (const PatternKind& kind : patternKinds())
            kind_->addItem(kind.title, kind.name);
        form_->setRowWrapPolicy(QFormLayout::WrapLongRows);
        scope_ = addPlaceField("patternScope", tr("Among"), tr("Everything"));
        target_ = addPlaceField("patternTarget", tr("Receivers"), tr("At random"));
        QBoxLayout* column = makeColumn(this);
        addWidgets(*column, {kind_, description_});
        column->addLayout(form_);
        connect(kind_, &QComboBox::currentIndexChanged, this, &PatternForm::showKind);
        showKind();
    }

    /// Throws InputError for a field that cannot be read.
    Pattern pattern() const {
        Pattern pattern{kind_->currentData().toString()};
        for (const auto& [key, field] : parameters_) {
            if (!field->text().isEmpty())
                pattern.parameters[key] = field->value();
        }
        const auto elementsIn = [this](const QLineEdit* field) {
            return field->text().trimmed().isEmpty() ? Elements() : resolveName(workspace_.fabric(), field->text());
        };
        pattern.scope = elementsIn(scope_);
        if (patternKind(pattern.name).takesTarget)
            pattern.target = elementsIn(target_);
        validatePattern(pattern);
        return pattern;
    }

    void setPattern(const Pattern& pattern) {
        kind_->setCurrentIndex(kind_->findData(pattern.name));
        for (const auto& [key, field] : parameters_) {
            const bool isGiven = pattern.parameters.contains(key) && std::isfinite(pattern.value(key));
            field->setText(isGiven ? formatExact(pattern.value(key)) : QString());
        }
        scope_->setText(nameOf(workspace_.fabric(), pattern.scope));
        target_->setText(nameOf(workspace_.fabric(), pattern.target));
    }

private:
    QLineEdit* addPlaceField(const char* name, const QString& title, const QString& blankMeaning) {
        auto* field = new QLineEdit;
        field->setObjectName(name);
        field->setAccessibleName(title);
        field->setPlaceholderText(blankMeaning);
        field->setMaxLength(longestPlaceText);
        field->setClearButtonEnabled(true);
        QPushButton* take = makeButton(tr("Selection"), [this, field] {
            if (workspace_.selection().empty())
                throw InputError(tr("Select something on the map first."));
            field->setText(nameOf(workspace_.fabric(), workspace_.selection()));
        });
        take->setToolTip(tr("Use what is selected on the map"));
        form_->addRow(title, makeRow({field, take}));
        return field;
    }

    void showKind() {
        const PatternKind& kind = patternKind(kind_->currentData().toString());
        description_->setText(kind.description);
        form_->setRowVisible(targetRow, kind.takesTarget);
        parameters_.clear();
        while (form_->rowCount() > placeRows)
            form_->removeRow(placeRows);
        for (const Parameter& parameter : kind.parameters) {
            auto* field = new ParameterField(parameter);
            field->setText({});
            field->addTo(*form_);
            parameters_[parameter.key] = field;
        }
    }

    Workspace& workspace_;
    QComboBox* kind_ = new QComboBox;
    QLabel* description_ = makeParagraph({}, "muted");
    QFormLayout* form_ = new QFormLayout;
    QLineEdit* scope_;
    QLineEdit* target_;
    std::map<QString, ParameterField*> parameters_;
};

constexpr int maxLoadPercent = 200;
constexpr int instantSteps = 1000;
constexpr int maxListedParts = 7;

Parameter scaleField() {
    Parameter scale = trafficScaleParameter();
    scale.title = Text::tr("Factor on every demand");
    scale.defaultValue = 1;
    return scale;
}

class TrafficPage : public Panel {
public:
    TrafficPage(Workspace& workspace, TrafficLoader& loader, const std::function<void()>& showFlows)
        : Panel(workspace), form_(new PatternForm(workspace)) {
        parts_->setObjectName("trafficParts");
        remove_ = makeButton(Text::tr("Remove"), [this] { removePart(); });
        update_ = makeButton(Text::tr("Update"),
                             [this, &loader] { loader.replacePart(parts_->currentRow(), form_->pattern()); });
        update_->setToolTip(Text::tr("Change the part that is selected above"));
        const auto mode = [this] { return adds_->isChecked() ? LoadMode::Add : LoadMode::Replace; };

        QBoxLayout* column = makeColumn(this);
        addWidgets(*column, {makeLabel(Text::tr("Traffic"), "heading"), hint_, parts_});
        column->addLayout(makeRow({remove_, makeButton(Text::tr("Edit flows"), showFlows), nullptr}));
        column->addLayout(
            makeRow({makeLabel(Text::tr("Scale the load"), "heading"), nullptr, makeLabel("×", "muted"), scale_}));
        addWidgets(*column, {load_, instantTitle_, instant_, makeLabel(Text::tr("A pattern"), "heading"), form_});
        column->addLayout(makeRow(
            {makeButton(
                 Text::tr("Replace the traffic"),
                 [this, &loader] { loader.loadPattern(form_->pattern(), LoadMode::Replace); }, "primary"),
             makeButton(Text::tr("Add"), [this, &loader] { loader.loadPattern(form_->pattern(), LoadMode::Add); }),
             update_, nullptr}));
        column->addWidget(makeLabel(Text::tr("Your own"), "heading"));
        column->addWidget(
            makeParagraph(Text::tr("A list of src, dst and gbps or bytes, or a square matrix, of GPUs, servers, ToRs "
                                   "or pods; or an htsim or ns-3 file. You can also drop it on the window."),
                          "muted"));
        column->addLayout(
            makeRow({makeButton(Text::tr("Open…"), [mode, &loader] { loader.askForFile(mode()); }),
                     makeButton(Text::tr("Paste"), [mode, &loader] { loader.paste(mode()); }), adds_, nullptr}));
        column->addStretch();

        scale_->setFixedWidth(110);
        connect(scale_, &ParameterField::committed, this, [this, &workspace] {
            workspace.document().edit(Text::tr("Scale the load"),
                                      [this](Scenario& scenario) { scenario.traffic.scale = scale_->value(); });
        });
        connect(parts_, &QListWidget::currentRowChanged, this, [this] { showChosenPart(); });
        setUpSlider(*load_, "loadScale", Text::tr("Scale the load"), 1, maxLoadPercent,
                    [](Scenario& scenario, int percent) { scenario.traffic.scale = percent / 100.0; });
        setUpSlider(*instant_, "instant", Text::tr("Choose the instant"), 0, instantSteps,
                    [this](Scenario& scenario, int step) { scenario.instantUs = lastFinishUs_ * step / instantSteps; });
    }

protected:
    void refresh() override {
        const Scenario& scenario = workspace().document().scenario();
        QStringList titles;
        for (const TrafficPart& part : scenario.traffic.parts)
            titles << partTitle(*scenario.fabric, part);
        parts_->setTexts(titles);
        hint_->setVisible(titles.isEmpty());
        remove_->setEnabled(parts_->currentRow() >= 0);
        update_->setEnabled(chosenPattern() != nullptr);
        if (std::exchange(shownScale_, scenario.traffic.scale) != scenario.traffic.scale)
            scale_->setValue(scenario.traffic.scale);
        showPosition(*load_, scenario.traffic.scale * 100);
        showInstant();
    }

private:
    void setUpSlider(QSlider& slider, const char* name, const QString& description, int min, int max,
                     const std::function<void(Scenario&, int)>& change) {
        Document& document = workspace().document();
        slider.setObjectName(name);
        slider.setAccessibleName(description);
        slider.setRange(min, max);
        slider.setPageStep(max / 20);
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
    TextList* parts_ = new TextList(Text::tr("Parts of the traffic"), maxListedParts);
    QPushButton* remove_;
    QPushButton* update_;
    ParameterField* scale_ = new ParameterField(scaleField());
    double shownScale_ = 1;
    QSlider* load_ = new QSlider(Qt::Horizontal);
    QLabel* instantTitle_ = makeParagraph({}, "heading");
    QSlider* instant_ = new QSlider(Qt::Horizontal);
    QCheckBox* adds_ = new QCheckBox(Text::tr("Add to the traffic"));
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
    shell.loadPages().add("flows", Text::tr("Flows"), Text::tr("Each flow, with its rate"), flows);
    shell.offers().fills[Lack::Traffic] = {Text::tr("Send a random permutation"),
                                           [loader] { loader->loadPattern({"permutation"}, LoadMode::Add); }};

    QMenu& menu = shell.menu(Menu::Traffic);
    addPatternItems(menu, "pattern.",
                    [loader](const QString& name) { loader->loadPattern({name}, LoadMode::Replace); });
    addAction(menu, "noTraffic", Text::tr("&No traffic"), {}, [&document] {
        document.edit(Text::tr("No traffic"), [](Scenario& scenario) { clearTraffic(scenario); });
    });
    menu.addSeparator();
    addAction(menu, "openTraffic", Text::tr("&Open a traffic file…"), Qt::CTRL | Qt::Key_T,
              [loader] { loader->askForFile(LoadMode::Replace); });
    addAction(menu, "pasteTraffic", Text::tr("&Paste flows, down ports, counters or jobs"), QKeySequence::Paste,
              [loader] { loader->paste(LoadMode::Replace); });
    addAction(menu, "showTraffic", Text::tr("Patterns and &load"), {}, [&shell, page] { shell.showPage(page); });
    addAction(menu, "showFlows", Text::tr("&Flows"), {}, showFlows);
    QMenu& chooser = shell.addChooser(Text::tr("Traffic"), [&document] { return trafficTitle(document.scenario()); });
    chooser.addActions(menu.actions());
    // The patterns and "No traffic" come first, under the titles that the chooser shows.
    for (QAction* item : menu.actions().first(std::ssize(patternKinds()) + 1)) {
        for (QMenu* holder : {&menu, &chooser})
            tickWhen(*holder, *item,
                     [item, &document] { return item->iconText() == trafficTitle(document.scenario()); });
    }

    shell.addContextItems([&workspace, loader](QMenu& popup) {
        const std::size_t endpoints = endpointsOf(workspace.fabric(), workspace.selection()).size();
        if (endpoints > 1)
            addPatternItems(*popup.addMenu(Text::tr("Add traffic among these")), "among.",
                            [&workspace, loader](const QString& name) {
                                loader->loadPattern({.name = name, .scope = workspace.selection()}, LoadMode::Add);
                            });
        else if (endpoints == 1)
            addAction(popup, "incastHere", Text::tr("Add an incast into it"), {}, [&workspace, loader] {
                loader->loadPattern({.name = "incast", .target = workspace.selection()}, LoadMode::Add);
            });
    });
    shell.files().addOpener([loader](const TextFile& file) {
        const bool isTraffic = !looksLikeFabric(file) && looksLikeTraffic(file) && !looksLikeDownList(file);
        if (isTraffic)
            loader->loadText(file, LoadMode::Replace);
        return isTraffic;
    });
}

} // namespace closeup
