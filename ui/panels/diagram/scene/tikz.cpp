#include "ui/panels/diagram/scene/tikz.h"

#include "ui/panels/diagram/scene/focus_words.h"

#include <QHash>

#include <algorithm>

namespace oddscope::ui {
namespace {

/// At this scale, type of \footnotesize takes about the room that the scene has measured.
constexpr double pixelsPerCentimetre = 40;
constexpr double legendLinePixels = 18;
constexpr double leastCaptionPixels = 320;

constexpr const char* tikzOpening = R"(% An ordered decision diagram, written by Oddscope. It needs \usepackage{tikz}.
\begin{tikzpicture}[font=\footnotesize,
  test/.style={draw, fill=white, rounded corners=2.5mm, minimum height=5.5mm, minimum width=6mm},
  marked/.style={fill=orange!25},
  folded/.style={draw, double, fill=white},
  sink/.style={draw, thick, fill=black!8, minimum height=6mm, minimum width=6mm},
  states/.style={fill=white, inner sep=1pt, font=\scriptsize},
  covered/.style={orange, thick},
  second/.style={magenta, very thick},
  present/.style={blue, very thick}]
)";

QString centimetres(double pixels) {
    return QString::number(pixels / pixelsPerCentimetre, 'f', 2);
}

QString tikzPoint(QPointF point) {
    return '(' + centimetres(point.x()) + ',' + centimetres(-point.y()) + ')';
}

QString tikzStroke(Light light, bool dashed) {
    QStringList styles{dashed ? "dashed" : "solid"};
    if (light.any()) {
        styles << (light.present ? "present" : light.second ? "second" : "covered");
    }
    return styles.join(", ");
}

QString tikzNode(const QString& styles, QPointF place, const QString& text) {
    return "\\node[" + styles + "] at " + tikzPoint(place) + " {" + texLiteral(text) + "};\n";
}

QString tikzEdge(const SceneEdge& edge, Light light) {
    QString line = "\\draw[" + tikzStroke(light, edge.dashed) + "] " + tikzPoint(edge.curve.front());
    for (qsizetype index = 1; index + 2 < edge.curve.size(); index += 3) {
        line += " .. controls " + tikzPoint(edge.curve[index]) + " and " + tikzPoint(edge.curve[index + 1]) + " .. " +
                tikzPoint(edge.curve[index + 2]);
    }
    return line + ";\n";
}

QString tikzStyleOf(const SceneItem& item, const Stage& stage) {
    if (item.kind == SceneItem::Kind::Test) {
        return stage.lighting.marks(stage.scene->rows[item.row].feature) ? "test, marked" : "test";
    }
    return item.kind == SceneItem::Kind::Fold ? "folded" : "sink";
}

QString tikzCaption(const Stage& stage) {
    const QRectF& bounds = stage.scene->bounds;
    QString text;
    QPointF place = bounds.bottomLeft();
    for (const LegendEntry& entry : stage.lighting.legend) {
        const QPointF end = place + QPointF(entry.light.any() ? 20 : 0, 0);
        if (entry.light.any()) {
            text +=
                "\\draw[" + tikzStroke(entry.light, false) + "] " + tikzPoint(place) + " -- " + tikzPoint(end) + ";\n";
        }
        text += tikzNode("right", end, entry.text);
        place.ry() += legendLinePixels;
    }
    if (const FocusPtr& focus = stage.scene->focus) {
        const QString width = centimetres(std::max(bounds.width(), leastCaptionPixels));
        text += tikzNode("below right, text width=" + width + "cm", place, focusCaption(*focus).join(' '));
    }
    return text;
}

} // namespace

QString texLiteral(const QString& text) {
    static const QHash<QChar, QString> spellings{{u'\\', "\\textbackslash{}"},
                                                 {u'^', "\\textasciicircum{}"},
                                                 {u'~', "\\textasciitilde{}"},
                                                 {u'<', "\\textless{}"},
                                                 {u'>', "\\textgreater{}"},
                                                 {u'|', "\\textbar{}"},
                                                 {u'"', "\\texttt{\\char34}"},
                                                 {u'`', "\\`{}"},
                                                 {u'-', "-{}"},
                                                 {u'≠', "$\\neq$"},
                                                 {u'≤', "$\\leq$"},
                                                 {u'≥', "$\\geq$"},
                                                 {u'−', "$-$"},
                                                 {u'…', "\\ldots{}"}};
    QString literal;
    for (const QChar character : text.simplified()) {
        if (QStringView(u"{}$&#_%").contains(character)) {
            literal += '\\';
        }
        literal += character.category() == QChar::Other_Control ? " " : spellings.value(character, QString(character));
    }
    return literal;
}

QByteArray toTikz(StageRequest request, const Control& control) {
    request.style = DiagramStyle::Textbook;
    const Stage stage = stageDiagram(request, control);
    const DiagramScene& scene = *stage.scene;
    QString text = tikzOpening;
    // Edges run from centre to centre, so the nodes come after them and cover their ends.
    for (std::size_t index = 0; index < scene.edges.size(); ++index) {
        text += tikzEdge(scene.edges[index], stage.lighting.edges[index]);
    }
    for (const SceneEdge& edge : scene.edges) {
        text += tikzNode("states", edge.labelCentre, edge.label);
    }
    for (const SceneItem& item : scene.items) {
        text += tikzNode(tikzStyleOf(item, stage), item.centre, item.text);
    }
    return QString(text + tikzCaption(stage) + "\\end{tikzpicture}\n").toUtf8();
}

} // namespace oddscope::ui
