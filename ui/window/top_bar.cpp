#include "ui/window/top_bar.h"

#include "ui/document/workspace.h"
#include "ui/widgets/basics.h"
#include "ui/window/search_box.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace closeup {
namespace {

/// In a narrower window the choosers give their values without their titles.
constexpr int widthForTitles = 1640;

} // namespace

TopBar::TopBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), chooserRow_(makeRow({})), overlayRow_(makeRow({})) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 12, 8);
    row->setSpacing(0);
    row->addLayout(chooserRow_);
    row->addSpacing(18);
    row->addLayout(overlayRow_);
    row->addSpacing(12);
    row->addStretch();
    row->addWidget(new SearchBox(workspace), 1);
    overlayRow_->setSpacing(3);
    setMinimumWidth(900);
    showOverlays();
    connect(&workspace, &Workspace::overlayChanged, this, &TopBar::showOverlays);
    connect(&workspace.document(), &Document::scenarioChanged, this, &TopBar::relabelChoosers);
}

QMenu& TopBar::addChooser(const QString& title, std::function<QString()> text) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setProperty("role", "menu");
    button->setAccessibleName(title);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    chooserRow_->addWidget(button);
    choosers_.push_back({button, title, std::move(text)});
    relabelChoosers();
    return *menu;
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    relabelChoosers();
}

void TopBar::relabelChoosers() {
    const bool isWide = width() >= widthForTitles;
    for (const Chooser& chooser : choosers_) {
        const QString value = fontMetrics().elidedText(chooser.text(), Qt::ElideMiddle, isWide ? 170 : 116);
        chooser.button->setText(plainMenuText(isWide ? tr("%1: %2").arg(chooser.title, value) : value));
        chooser.button->setToolTip(plainToolTip(tr("%1: %2").arg(chooser.title, chooser.text())));
    }
}

void TopBar::showOverlays() {
    const std::vector<Overlay>& overlays = workspace_.overlays();
    for (std::size_t index = 0; index < overlays.size(); ++index) {
        const Overlay& overlay = overlays[index];
        if (index == overlayButtons_.size()) {
            auto* button = overlayButtons_.emplace_back(new QToolButton);
            button->setObjectName("overlay." + overlay.key);
            button->setProperty("role", "overlay");
            button->setCheckable(true);
            button->setAutoExclusive(true);
            button->setText(plainMenuText(overlay.title));
            button->setToolTip(plainToolTip(overlay.description));
            connect(button, &QToolButton::clicked, this, [this, key = overlay.key] { workspace_.showOverlay(key); });
            overlayRow_->addWidget(button);
        }
        const bool isShown = overlay.key == workspace_.shownOverlay().key;
        overlayButtons_[index]->setChecked(isShown);
        overlayButtons_[index]->setVisible(overlay.hasButton || isShown);
    }
}

} // namespace closeup
