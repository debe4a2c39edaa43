#include "ui/kit/picture/picture_dialog.h"

#include "core/model/base/text.h"
#include "ui/kit/picture/picture_file.h"
#include "ui/kit/widgets/basics.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace closeup {

std::optional<PictureChoice> askPictureChoice(QWidget* parent, const QString& title, PictureChoice choice) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* form = new QFormLayout(&dialog);
    auto* size = new QComboBox;
    size->setEditable(true);
    for (const double scale : {1.0, 4.0 / 3, 2.0, 4.0, 2.0 / 3}) {
        const QSize scaled = choice.pixels * scale;
        size->addItem(QStringLiteral("%1x%2").arg(scaled.width()).arg(scaled.height()));
    }
    form->addRow(Text::tr("Size in pixels"), size);
    const auto addBox = [&](const QString& text, std::optional<bool>& value) {
        if (!value)
            return;
        auto* box = new QCheckBox(text);
        box->setChecked(*value);
        QObject::connect(box, &QCheckBox::toggled, box, [&value](bool isChecked) { value = isChecked; });
        form->addRow(box);
    };
    addBox(Text::tr("Light background"), choice.isLight);
    addBox(Text::tr("The whole cluster, whatever is in view"), choice.showsWhole);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (runOrExplain(&dialog, [&] { choice.pixels = parsePictureSize(size->currentText()); }))
            dialog.accept();
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(choice) : std::nullopt;
}

} // namespace closeup
