#include "tests/support/paths.h"
#include "ui/layout/graph_layout.h"

#include <QFile>
#include <QTest>

using namespace oddscope;
using namespace oddscope::testing;
using namespace oddscope::ui;

namespace {

const LayoutGraph diamond{
    {{40, 20}, {40, 20}, {40, 20}, {40, 20}}, {{0, 1}, {0, 2}, {1, 3}, {2, 3}, {0, 3, 2}}, 10, 30, true};

void checkDiamond(const GraphLayout& layout) {
    QCOMPARE(layout.centres.size(), 4U);
    QCOMPARE(layout.curves.size(), 5U);
    QCOMPARE(layout.centres[1].y(), layout.centres[2].y());
    QVERIFY(layout.centres[0].y() < layout.centres[1].y() && layout.centres[1].y() < layout.centres[3].y());
    QVERIFY(qAbs(layout.centres[1].x() - layout.centres[2].x()) >= 50);
    QVERIFY(QLineF(layout.curves[4].back(), layout.centres[3]).length() < 3);
}

/// Puts a shell script in the helper's place.
void standIn(const ScratchFolder& folder, const std::string& script) {
    const QString path = QString::fromStdString(folder.write("helper", "#!/bin/sh\n" + script + "\n"));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
    qputenv("ODDSCOPE_LAYOUT", path.toLocal8Bit());
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("ODDSCOPE_LAYOUT"); }

    void findsTheHelperOneFolderUp() {
        const GraphLayout layout = layOut(diamond);
        QCOMPARE(layout.problem, "");
        checkDiamond(layout);
    }

    void aMissingHelperGivesAPlainLayout() {
        qputenv("ODDSCOPE_LAYOUT", "no-such-layout-program");
        const GraphLayout layout = layOut(diamond);
        QVERIFY(layout.problem.contains("missing"));
        checkDiamond(layout);
    }

    void aHubOrAHugeGraphNeedsNoHelper() {
        qputenv("ODDSCOPE_LAYOUT", "no-such-layout-program");
        LayoutGraph star{std::vector<QSizeF>(500, {40, 20})};
        LayoutGraph chain{std::vector<QSizeF>(5000, {40, 20})};
        for (int node = 1; node < 500; ++node) {
            star.edges.push_back({0, node});
        }
        for (int node = 1; node < 5000; ++node) {
            chain.edges.push_back({node, node - 1});
        }
        for (const LayoutGraph& graph : {star, chain}) {
            const GraphLayout layout = layOut(graph);
            QCOMPARE(layout.problem, "");
            for (const LayoutEdge& edge : graph.edges) {
                QVERIFY(layout.centres[edge.from].y() < layout.centres[edge.to].y());
            }
        }
    }

#ifdef Q_OS_UNIX
    void aHelperKilledOnceIsStartedAgain() {
        const ScratchFolder folder;
        standIn(folder, R"(if [ ! -e "$0.ran" ]; then : > "$0.ran"; read line; kill -9 $$; fi; exec ')" +
                            programPath("oddscope-layout") + "'");
        const GraphLayout layout = layOut(diamond);
        QVERIFY(QFile::exists(QString::fromStdString(folder.path("helper.ran"))));
        QCOMPARE(layout.problem, "");
        checkDiamond(layout);
    }

    void aHelperThatKeepsFailingGivesAPlainLayout() {
        for (const char* script : {"read line; echo 1 2; kill -9 $$", "echo 1 2", "exit 2"}) {
            const ScratchFolder folder;
            standIn(folder, script);
            const GraphLayout layout = layOut(diamond);
            QVERIFY(layout.problem.contains("stopped"));
            checkDiamond(layout);
        }
    }

    void cancellingEndsAHelperThatHangs() {
        const ScratchFolder folder;
        standIn(folder, "exec sleep 1000");
        Control control;
        control.cancel();
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, layOut(diamond, control));
    }
#endif
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
