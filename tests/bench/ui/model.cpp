// How long the Model workspace blocks the window: on a network of a thousand nodes, and on a table of 100,000 rows.
// Also what its undo steps cost in memory.

#include "core/base/machine.h"
#include "tests/bench/bench.h"
#include "tests/support/networks.h"
#include "tests/ui/support/harness.h"
#include "ui/panels/canvas/edit_canvas.h"
#include "ui/workspaces/model_workspace.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>

namespace oddscope::bench {
namespace {

/// Times the action together with the refreshing and painting that it causes.
double milliseconds(const std::function<void()>& action) {
    const auto actAndPaint = [&] {
        action();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    };
    testing::settle();
    return 1000 * medianSeconds(actAndPaint, 7);
}

void reportAction(const std::string& what, const std::function<void()>& action) {
    report(what, milliseconds(action), "ms");
}

void runCanvas(const Settings& settings) {
    const auto project = publicNetwork(settings, "munin.bif");
    if (!project) {
        return;
    }
    ui::Document document;
    document.replace(*project);
    ui::ModelWorkspace workspace(document);
    report("munin, first layout", medianSeconds([&] { testing::showAndSettle(workspace, {1100, 680}); }, 1), "s");
    auto* canvas = testing::child<ui::EditCanvas>(workspace, "networkCanvas");
    const ui::ArcPlan plan = canvas->scene().arcPlan();
    reportTime("munin, route the arcs (job)", [&] { ui::findDetours(plan); });
    canvas->fit();
    for (const auto& [zoom, name] : {std::pair{0.0, "every node"}, {0.3, "titles"}, {0.7, "bars"}}) {
        double slowest = 0;
        for (int variable = 0; variable < canvas->scene().size(); variable += 100) {
            canvas->focusOn(canvas->scene().nodes[variable].box, zoom);
            slowest = std::max(slowest, milliseconds([&] { canvas->update(); }));
        }
        report(std::string("munin, slowest frame of 11 places, with ") + name, slowest, "ms");
    }
    document.pointing().selectVariables({500});
    reportAction("munin, move a node", [&] { canvas->commands().move({1, 0}); });
}

void runTable() {
    ui::Document document;
    document.replace(
        {.network = testing::sketchNetwork("A[10]; B[10]; C[10]; D[10]; E[10]; A->X; B->X; C->X; D->X; E->X")});
    ui::ModelWorkspace workspace(document);
    testing::showAndSettle(workspace, {1100, 680});
    auto* table = testing::child<QTableView>(workspace, "probabilityTable");
    reportAction("100,000 rows, open", [&] {
        document.pointing().selectVariables({0});
        QCoreApplication::processEvents();
        document.pointing().selectVariables({5});
    });
    const auto scroll = [&] { table->verticalScrollBar()->setValue(table->verticalScrollBar()->value() + 3000); };
    reportAction("100,000 rows, scroll", scroll);
    int entry = 0;
    reportAction("100,000 rows, type an entry", [&] { table->model()->setData(table->model()->index(0, 5), ++entry); });
    table->selectAll();
    reportAction("100,000 rows, scroll with all selected", scroll);
}

void runUndo(const std::string& entries, const char* sketch) {
    ui::Document document;
    document.replace({.network = testing::sketchNetwork(sketch)});
    const auto before = static_cast<double>(memoryState().resident);
    const auto dragOften = [&] {
        for (int drag = 1; drag <= 100; ++drag) {
            document.edit({}, [drag](Project& project) { project.network[0].position = Position{10.0 * drag, 0}; });
        }
    };
    const std::string what = "100 drags, " + entries + " entries, ";
    report(what + "time of each", 10 * medianSeconds(dragOften, 1), "ms");
    report(what + "memory", (static_cast<double>(memoryState().resident) - before) / 1e6, "MB");
}

const bool registered = registerSection("model", [](const Settings& settings) {
    runUndo("50,000", "A[50]->X[10]; B[100]->X");
    runUndo("500,000", "A[50]->X[10]; B[100]->X; C[10]->X");
    runCanvas(settings);
    runTable();
});

} // namespace
} // namespace oddscope::bench
