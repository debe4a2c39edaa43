// The strip under the map that chooses a measured overlay and its moment, and the dialog for a server.

#include "core/analysis/evidence/readings.h"
#include "core/io/evidence/prometheus.h"
#include "core/model/base/text.h"
#include "core/model/scenario/scenario.h"
#include "ui/features/evidence/counter_feed.h"
#include "ui/kit/widgets/basics.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateTime>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace closeup {
namespace {

constexpr int momentSteps = 240;
constexpr int scrubDelayMs = 150;
constexpr std::array<double, 4> rangeHours{1, 6, 24, 24 * 7};

class CounterBar : public QWidget {
public:
    CounterBar(Workspace& workspace, CounterFeed& feed) : workspace_(workspace), feed_(feed) {
        setObjectName("counterBar");
        QBoxLayout* row = makeRow({});
        for (const Overlay& overlay : measuredOverlays()) {
            auto* button = new QToolButton;
            button->setProperty("role", "look");
            button->setCheckable(true);
            button->setText(overlay.title);
            button->setToolTip(plainToolTip(overlay.description));
            connect(button, &QToolButton::clicked, this, [this, key = overlay.key] {
                workspace_.showOverlay(key);
                follow();
            });
            buttons_[overlay.key] = button;
            row->addWidget(button);
        }
        moment_->setObjectName("counterMoment");
        moment_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        range_->setAccessibleName(Text::tr("How far back"));
        range_->addItems({Text::tr("Last hour"), Text::tr("6 hours"), Text::tr("24 hours"), Text::tr("7 days")});
        slider_->setAccessibleName(Text::tr("Moment of the readings"));
        slider_->setRange(0, momentSteps);
        live_->setCheckable(true);
        row->addWidget(moment_, 1);
        row->addWidget(slider_, 1);
        addWidgets(*row, {range_, live_});
        makeColumn(this, 4)->addLayout(row);

        setUpDelay(scrubDelay_, scrubDelayMs, [this] {
            const auto [first, last] = spanS();
            feed_.showMoment(std::lerp(first, last, 1.0 * slider_->value() / momentSteps));
        });
        connect(slider_, &QSlider::actionTriggered, &scrubDelay_, [this] { scrubDelay_.start(); });
        connect(range_, &QComboBox::currentIndexChanged, this, &CounterBar::follow);
        connect(&feed, &CounterFeed::changed, this, &CounterBar::follow);
        connect(&workspace, &Workspace::overlayChanged, this, &CounterBar::follow);
        connect(&workspace.document(), &Document::scenarioChanged, this, &CounterBar::follow);
        // Showing it before it has a parent would make it a window.
        hide();
        QTimer::singleShot(0, this, [this] { follow(); });
    }

private:
    std::pair<double, double> spanS() const {
        const auto nowS = static_cast<double>(QDateTime::currentSecsSinceEpoch());
        return feed_.fileSpanS().value_or(std::pair(nowS - 3600 * rangeHours[range_->currentIndex()], nowS));
    }

    void follow() {
        const Shared<PortReadings>& readings = workspace_.document().scenario().observed.ports;
        setVisible(static_cast<bool>(readings));
        if (!readings)
            return;
        for (const auto& [key, button] : buttons_)
            button->setChecked(key == workspace_.shownOverlay().key);
        const QString when = readings->timeS ? formatMoment(*readings->timeS) : readings->source;
        moment_->setText(feed_.whyOld().isEmpty() ? when : Text::tr("%1 (old)").arg(when));
        moment_->setToolTip(
            plainToolTip((QStringList{describeReadings(*readings), feed_.whyOld()} + readings->notes).join(u'\n')));
        setRole(*moment_, feed_.whyOld().isEmpty() ? "muted" : "warning");
        slider_->setVisible(feed_.isConnected() || feed_.fileSpanS());
        range_->setVisible(feed_.isConnected());
        live_->setVisible(feed_.isConnected());
        live_->setChecked(feed_.isLive());
        if (const auto [first, last] = spanS();
            !slider_->isSliderDown() && !scrubDelay_.isActive() && feed_.whyOld().isEmpty())
            slider_->setValue(static_cast<int>(std::lround(
                momentSteps * std::clamp((readings->timeS.value_or(last) - first) / (last - first), 0.0, 1.0))));
    }

    Workspace& workspace_;
    CounterFeed& feed_;
    std::map<QString, QToolButton*> buttons_;
    QLabel* moment_ = makeLabel();
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QComboBox* range_ = new QComboBox;
    QPushButton* live_ = makeButton(Text::tr("Live"), [this] { feed_.setLive(!feed_.isLive()); });
    QTimer scrubDelay_;
};

} // namespace

QWidget* makeCounterBar(Shell& shell, CounterFeed& feed) {
    return new CounterBar(shell.workspace(), feed);
}

std::optional<CounterServer> askForServer(QWidget& window, const CounterServer& known) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Text::tr("Query a Prometheus server"));
    auto* url = new QLineEdit(known.url);
    url->setObjectName("serverUrl");
    url->setPlaceholderText("http://prometheus:9090");
    auto* queries = new QPlainTextEdit((known.queries.isEmpty() ? readyQueries() : known.queries).join(u'\n'));
    queries->setObjectName("serverQueries");
    queries->setAccessibleName(Text::tr("Queries"));
    queries->setTabChangesFocus(true);
    queries->setLineWrapMode(QPlainTextEdit::NoWrap);
    queries->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("Connect"));
    QBoxLayout* column = makeColumn(&dialog, 12);
    column->addLayout(makeRow({makeLabel(Text::tr("Address")), url}));
    addWidgets(
        *column,
        {makeParagraph(Text::tr("Closeup only reads. It sends this server the token in %1, if that is set, and never "
                                "saves it.")
                           .arg(tokenVariable),
                       "muted"),
         makeParagraph(
             Text::tr("A line for each query. These are for node_exporter, infiniband_exporter, snmp_exporter and "
                      "gnmic; those that find nothing do no harm. Errors and downs are counts, and the rest are "
                      "per second. $devices matches the names of this fabric's devices."),
             "muted"),
         queries, buttons});
    CounterServer server;
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        server = {url->text().trimmed(), queries->toPlainText().split(u'\n')};
        server.queries.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
        if (server.queries == readyQueries())
            server.queries.clear();
        if (runOrExplain(&dialog, [&] { validateServer(server); }))
            dialog.accept();
    });
    dialog.resize(900, 520);
    return dialog.exec() == QDialog::Accepted ? std::optional(server) : std::nullopt;
}

} // namespace closeup
