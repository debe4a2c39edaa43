#include "core/io/fabric/fabric_file.h"
#include "core/io/presets/presets.h"
#include "core/model/fabric/names.h"
#include "tests/support/suite.h"
#include "ui/map/layers/frame.h"
#include "ui/map/layers/labels.h"
#include "ui/map/layout/navigation.h"
#include "ui/map/map_picture.h"

#include <QRegularExpression>

namespace closeup::test {

class LabelsTest : public QObject {
    Q_OBJECT

    static QStringList labelsOnMap(const FabricPtr& fabric, const QString& focus = {}) {
        constexpr QSizeF viewSize{1500, 800};
        const Theme& theme = Theme::dark();
        const MapScene scene{std::make_shared<MapModel>(fabric),
                             std::make_shared<Coloring>(colorArcs(applyFailures(fabric, {}), Palette::load(theme),
                                                                  [](ArcId) -> Level { return 0; })),
                             &theme,
                             {}};
        const Projection whole(scene.model->layout, viewSize, {});
        const Projection view = focus.isEmpty() ? whole
                                                : Projection(whole.layout(), viewSize,
                                                             focusedOn(whole, resolveName(*fabric, focus).front()));
        QStringList texts;
        for (const Shape& shape : drawMap(scene, view).shapes) {
            if (const auto* text = std::get_if<TextShape>(&shape))
                texts << text->text;
        }
        return texts;
    }

private slots:
    /// There is room for the expected labels, and no more.
    void whatNamesShareGoesFirst_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("n1 mlx4_0|n2 mlx4_0") << "n1 mlx4_0|n2 mlx4_0";
        QTest::newRow("stage114 mlx4_0|stage115 HCA-1|stage114 mlx4_0") << "stage114|stage115|stage114";
        QTest::newRow("n1.example.com|n2.example.com") << "n1|n2";
        QTest::newRow("is-north-7-compute-20 mlx5_9|is-north-7-compute-21 mlx5_9") << "compute-20|compute-21";
        QTest::newRow("host mlx5_0|host mlx5_1") << "mlx5_0|mlx5_1";
        QTest::newRow("pod1.hall.leaf3|pod2.hall.leaf3|pod2.hall.leaf4") << "1.3|2.3|2.4";
    }
    void whatNamesShareGoesFirst() {
        QFETCH(QString, expected);
        double width = 0;
        for (QString label : expected.split(u'|'))
            width = std::max(width, textWidth(label.replace(QRegularExpression("\\d"), "0"), 11));
        QCOMPARE(fittingLabels(QString(QTest::currentDataTag()).split(u'|'), width + 0.5, 11).join(u'|'), expected);
    }

    void everyHostAndSwitchIsToldApart() {
        QString csv = "from,to,gbps\n";
        for (int host = 100; host < 244; ++host)
            csv += QString("bench%1 mlx4_0,MF0;leaf%2:SX6036/U1,40\n").arg(host).arg(host / 24);
        for (int leaf = 4; leaf <= 10; ++leaf)
            csv += QString("MF0;leaf%1:SX6036/U1,MF0;spine:SX6036/U1,40\n").arg(leaf);
        const QStringList labels = labelsOnMap(readFabric({"f", csv}).fabric);
        for (int host = 100; host < 244; ++host)
            QCOMPARE(labels.filter(QRegularExpression(QString::number(host) + "(?! hosts)")).size(), 1);
        QVERIFY(labels.contains("leaf7"));
        QVERIFY(labels.contains("spine"));
    }

    void switchesOfDifferentGroupsDoNotReadAlike() {
        QVERIFY(labelsOnMap(loadPreset("fat-tree-8")).count("tor0") <= 1);
        const QStringList ports = labelsOnMap(loadPreset("megascale-12k"), "p0.b1.spine07");
        for (const char* tor : {"g0.tor3", "g1.tor3", "g2.tor3", "g3.tor3"})
            QVERIFY2(ports.contains(tor), tor);
    }
};

CLOSEUP_TEST_SUITE(LabelsTest)

} // namespace closeup::test

#include "labels_test.moc"
