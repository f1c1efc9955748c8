#include "ui/layout/graph_layout.h"

#include "ui/layout/plain_layout.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTextStream>

#include <QLoggingCategory>
#include <algorithm>
#include <optional>

namespace oddscope::ui {
namespace {

Q_LOGGING_CATEGORY(layoutLog, "oddscope.layout", QtWarningMsg)

constexpr int secondsAllowed = 60;
constexpr int millisecondsPerCheck = 15;
constexpr std::size_t mostNodesAndEdges = 4000;

QString findHelper() {
    if (const QString chosen = qEnvironmentVariable("ODDSCOPE_LAYOUT"); !chosen.isEmpty()) {
        return QStandardPaths::findExecutable(chosen);
    }
    const QString name = QStringLiteral("oddscope-layout");
    const QString folder = QCoreApplication::applicationDirPath();
    const QString beside =
        QStandardPaths::findExecutable(name, {folder, folder + "/..", folder + "/../libexec/oddscope"});
    return beside.isEmpty() ? QStandardPaths::findExecutable(name) : beside;
}

/// app/layout/main.cpp describes both directions of the exchange.
QByteArray encode(const LayoutGraph& graph) {
    QByteArray bytes;
    QTextStream stream(&bytes, QIODevice::WriteOnly);
    stream << graph.nodes.size() << ' ' << graph.edges.size() << ' ' << graph.nodeGap << ' ' << graph.rankGap << ' '
           << (graph.routeEdges ? 1 : 0) << ' ' << (graph.orderEdges ? 1 : 0) << '\n';
    for (const QSizeF& size : graph.nodes) {
        stream << qRound(size.width()) << ' ' << qRound(size.height()) << '\n';
    }
    for (const LayoutEdge& edge : graph.edges) {
        stream << edge.from << ' ' << edge.to << ' ' << edge.ranks << ' ' << edge.weight << '\n';
    }
    stream.flush();
    return bytes;
}

std::optional<GraphLayout> decode(const QByteArray& bytes, const LayoutGraph& graph) {
    QTextStream stream(bytes);
    const auto readNumber = [&stream] {
        int number = 0;
        stream >> number;
        return number;
    };
    const auto readPoint = [&] {
        const int x = readNumber();
        return QPointF(x, readNumber());
    };
    GraphLayout layout;
    while (layout.centres.size() < graph.nodes.size()) {
        layout.centres.push_back(readPoint());
    }
    for (const LayoutEdge& edge : graph.edges) {
        QPolygonF curve;
        for (int count = readNumber(); count > 0 && stream.status() == QTextStream::Ok; --count) {
            curve << readPoint();
        }
        const bool routed = curve.size() >= 4 && curve.size() % 3 == 1;
        layout.curves.push_back(routed ? curve : straightCurve(layout.centres[edge.from], layout.centres[edge.to]));
    }
    return stream.status() == QTextStream::Ok ? std::optional(layout) : std::nullopt;
}

std::optional<GraphLayout> runHelper(const QString& program, const LayoutGraph& graph, QDeadlineTimer deadline,
                                     const Control& control) {
    QProcess helper;
    const auto stop = qScopeGuard([&helper] {
        helper.kill();
        helper.waitForFinished();
    });
    helper.setStandardErrorFile(QProcess::nullDevice());
    qCDebug(layoutLog) << program << "gets" << graph.nodes.size() << "nodes and" << graph.edges.size() << "edges";
    helper.start(program, {});
    helper.write(encode(graph));
    helper.closeWriteChannel();
    while (helper.state() != QProcess::NotRunning) {
        control.check();
        if (deadline.hasExpired()) {
            qCInfo(layoutLog) << "The helper has run out of time.";
            return std::nullopt;
        }
        helper.waitForFinished(millisecondsPerCheck);
    }
    if (helper.exitStatus() != QProcess::NormalExit || helper.exitCode() != 0) {
        qCInfo(layoutLog) << "The helper has failed:" << helper.errorString() << helper.exitCode();
        return std::nullopt;
    }
    return decode(helper.readAllStandardOutput(), graph);
}

GraphLayout withoutGraphviz(const LayoutGraph& graph, const QString& problem) {
    GraphLayout layout = plainLayout(graph);
    layout.problem = problem;
    return layout;
}

} // namespace

bool suitsGraphviz(const LayoutGraph& graph) {
    std::vector<int> degrees(graph.nodes.size());
    for (const LayoutEdge& edge : graph.edges) {
        ++degrees[edge.from];
        ++degrees[edge.to];
    }
    return graph.nodes.size() + graph.edges.size() <= mostNodesAndEdges &&
           std::ranges::all_of(degrees, [](int degree) { return degree <= mostEdgesOfPlainNode; });
}

GraphLayout layOut(const LayoutGraph& graph, const Control& control) {
    if (graph.nodes.empty()) {
        return {};
    }
    if (!suitsGraphviz(graph)) {
        return plainLayout(graph);
    }
    const QString program = findHelper();
    if (program.isEmpty()) {
        return withoutGraphviz(
            graph, QCoreApplication::translate("Layout", "The program oddscope-layout is missing, so this is a plainer "
                                                         "drawing. Install Oddscope again to get it back."));
    }
    const QDeadlineTimer deadline(secondsAllowed * 1000LL);
    for (int attempt = 0; attempt < 2; ++attempt) {
        if (std::optional<GraphLayout> layout = runHelper(program, graph, deadline, control)) {
            return std::move(*layout);
        }
        if (deadline.hasExpired()) {
            return withoutGraphviz(
                graph, QCoreApplication::translate("Layout", "Graphviz took too long, so this is a plainer drawing."));
        }
    }
    return withoutGraphviz(graph, QCoreApplication::translate(
                                      "Layout", "The program oddscope-layout stopped before it had finished, so this "
                                                "is a plainer drawing. Nothing is lost."));
}

} // namespace oddscope::ui
