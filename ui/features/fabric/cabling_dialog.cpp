#include "ui/features/fabric/cabling_dialog.h"

#include "core/io/scenario/cabling_edits.h"
#include "core/model/base/error.h"
#include "core/model/base/text.h"
#include "core/model/fabric/fabric_edits.h"
#include "core/model/fabric/names.h"
#include "ui/kit/widgets/basics.h"
#include "ui/map/layout/wiring.h"
#include "ui/shell/document/workspace.h"
#include "ui/shell/window/shell.h"

#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace closeup {
namespace {

/// Starts with the selection, and stays open over an edit that cannot be made.
class CablingDialog : public QDialog {
public:
    CablingDialog(Shell& shell, CablingEdit edit)
        : QDialog(&shell.widget()), workspace_(shell.workspace()), edit_(std::move(edit)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(edit_.title);
        subject_->setObjectName("cablingSubject");
        subject_->setText(nameOf(workspace_.fabric(), workspace_.selection()));
        subject_->setPlaceholderText(Text::tr("Type a name, or select on the map first"));
        value_->setObjectName("cablingValue");
        value_->setPlaceholderText(edit_.blankMeans);
        auto* form = new QFormLayout;
        form->addRow(edit_.subjectTitle, subject_);
        form->addRow(edit_.valueTitle, value_);
        form->setRowVisible(value_, !edit_.valueTitle.isEmpty());
        note_->setText(edit_.help + u'.');
        QPushButton* apply = makeButton(edit_.title, [this] { applyEdit(); }, "primary");
        QBoxLayout* column = makeColumn(this, 12);
        column->addLayout(form);
        column->addWidget(note_, 1);
        column->addLayout(makeRow({nullptr, makeButton(Text::tr("Cancel"), [this] { reject(); }), apply}));
        apply->setDefault(true);
        (subject_->text().isEmpty() || edit_.valueTitle.isEmpty() ? subject_ : value_)->setFocus();
        setMinimumWidth(520);
    }

private:
    void applyEdit() {
        Scenario edited = workspace_.document().scenario();
        QStringList dropped;
        std::shared_ptr<const MapModel> laidOut;
        const std::optional<QString> problem = failureOf([&] {
            runBehindNotice(*this, Text::tr("Working…"),
                            [&, subject = subject_->text(), value = value_->text().trimmed()] {
                                edited = withCablingEdit(edited, edit_, subject, value, dropped);
                                laidOut = mapModelOf(edited.fabric);
                            });
        });
        if (problem) {
            setRole(*note_, "alarm");
            note_->setText(*problem);
            return;
        }
        workspace_.document().edit(edit_.title, [&](Scenario& scenario) { scenario = edited; });
        workspace_.announce(editNotes(*edited.fabric).join(u' '));
        accept();
        if (!dropped.isEmpty())
            showProblem(parentWidget(), dropped.join("\n\n") + "\n\n" + Text::tr("Undo brings it all back."));
    }

    Workspace& workspace_;
    CablingEdit edit_;
    QLineEdit* subject_ = new QLineEdit;
    QLineEdit* value_ = new QLineEdit;
    QLabel* note_ = makeParagraph({}, "muted");
};

} // namespace

void installCablingEdits(Shell& shell) {
    QMenu* menu = shell.menu(Menu::Fabric).addMenu(Text::tr("&Edit the cabling"));
    for (const CablingEdit& edit : cablingEdits())
        addAction(*menu, qPrintable(edit.key), edit.title + u'…', {},
                  [&shell, edit] { (new CablingDialog(shell, edit))->open(); });
    shell.addContextItems([&shell, menu](QMenu& popup) {
        if (!shell.workspace().selection().empty())
            popup.addMenu(menu);
    });
}

} // namespace closeup
