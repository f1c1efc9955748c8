#include "ui/panels/algorithm/growing_diagram.h"

#include "core/network/yes_no.h"
#include "ui/common/block_color.h"
#include "ui/common/geometry.h"
#include "ui/common/widgets.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <numeric>

namespace oddscope::ui {
namespace {

/// Smaller nodes have no room for their numbers.
constexpr double leastRadiusForText = 7;

} // namespace

GrowingDiagram::GrowingDiagram() {
    identify(this, "growingDiagram", tr("The diagram so far"));
}

void GrowingDiagram::showStep(const TracedRunPtr& run, std::size_t step, TraceFrame frame) {
    step_ = step;
    frame_ = std::move(frame);
    if (std::exchange(run_, run) != run) {
        placeNodes();
    }
    usedSlots_.assign(levelCount(), 0);
    for (const BlockTrace::Test& test : tests()) {
        ++usedSlots_[test.level];
    }
    labelWidth_ = 0;
    for (const int feature : run_->trace.shape.order) {
        for (int state = 0; state < run_->trace.shape.stateCounts[feature]; ++state) {
            const QString label = run_->words.feature(feature) + " = " + run_->words.state(feature, state);
            labelWidth_ = std::max(labelWidth_, fontMetrics().horizontalAdvance(label) + 1);
        }
    }
    setMinimumHeight((levelCount() + 1) * (fontMetrics().height() + 4));
    setAccessibleDescription(tr("Nodes so far: %L1. u: %2.")
                                 .arg(tests().size())
                                 .arg(run_->words.states(frame_.known, run_->trace.shape.order)));
    update();
}

std::span<const BlockTrace::Test> GrowingDiagram::tests() const {
    return std::span(run_->trace.tests).first(run_->trace.steps[step_].nodes);
}

int GrowingDiagram::presentHeight() const {
    return qRound((static_cast<double>(frame_.waiting.size()) + 0.5) * rowHeight());
}

void GrowingDiagram::placeNodes() {
    const BlockTrace& trace = run_->trace;
    std::vector<int> used(levelCount() + 1);
    slotCounts_.assign(levelCount() + 1, 1);
    slotOfTest_.clear();
    sinks_.resize(trace.shape.decisionCount);
    std::iota(sinks_.begin(), sinks_.end(), 0);
    for (const BlockTrace::Step& step : trace.steps) {
        const BlockTrace::Call& call = trace.calls[step.call];
        if (step.act == BlockTrace::Act::Choose) {
            slotCounts_[call.level] = std::max(slotCounts_[call.level], used[call.level] + 1);
        } else if (step.act == BlockTrace::Act::NewNode) {
            slotOfTest_.push_back(used[call.level]++);
        } else if (step.act == BlockTrace::Act::Sink && call.result == sinks_.size()) {
            sinks_.push_back(call.result); // the one for impossible instances
        }
    }
}

double GrowingDiagram::gutter() const {
    return std::min(labelWidth_ + 2.2 * fontMetrics().height(), 0.4 * width());
}

double GrowingDiagram::radius(int level) const {
    const double room = std::min(0.34 * rowHeight(), 0.42 * (width() - gutter()) / slotCounts_[level]);
    return std::clamp(room, 1.5, 0.8 * fontMetrics().height());
}

QPointF GrowingDiagram::slotCentre(int level, int slot) const {
    return {gutter() + (width() - gutter()) * (slot + 0.5) / slotCounts_[level], (level + 0.42) * rowHeight()};
}

QPointF GrowingDiagram::openCentre(int level) const {
    return slotCentre(level, level < levelCount() ? usedSlots_[level] : 0);
}

QRectF GrowingDiagram::sinkBox(Node sink) const {
    const double pitch = (width() - gutter()) / static_cast<double>(sinks_.size());
    const double row = fontMetrics().height();
    const double wanted = fontMetrics().horizontalAdvance(run_->words.decision(run_->decisionOf(sink))) + 1.8 * row;
    return centredBox({gutter() + pitch * (sink + 0.5), (levelCount() + 0.5) * rowHeight()},
                      {std::min(wanted, 0.92 * pitch), std::min(1.5 * row, rowHeight() - 2)});
}

void GrowingDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (!run_) {
        return;
    }
    paintRows(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; const BlockTrace::Test& test : tests()) {
        const QPointF from = slotCentre(test.level, slotOfTest_[index++]);
        for (int state = 0; const Node child : test.children) {
            paintEdge(painter, from, test.level, state++, child, false);
        }
    }
    const int tip = static_cast<int>(frame_.waiting.size());
    for (int level = 0; level < tip; ++level) {
        int state = 0;
        for (const Node child : frame_.waiting[level]) {
            paintEdge(painter, openCentre(level), level, state++, child, false);
        }
        paintEdge(painter, openCentre(level), level, state, level + 1 == tip ? frame_.result : std::nullopt, true);
    }
    paintNodes(painter);
    paintSinks(painter);
}

void GrowingDiagram::paintRows(QPainter& painter) const {
    const Theme& look = theme();
    const double tab = 1.4 * fontMetrics().height();
    const auto paintLabel = [&](int level, const QString& name, const QString& state, const QColor& color) {
        const QRectF box(tab + 6, level * rowHeight(), gutter() - tab - 6, rowHeight());
        const int room = qRound(box.width()) - fontMetrics().horizontalAdvance(state);
        painter.setPen(color);
        painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(name, Qt::ElideRight, room) + state);
    };
    int level = 0;
    for (int index = 0; const Block& block : run_->blocked->chain.blocks) {
        const QRectF band(0, level * rowHeight(), tab, static_cast<double>(block.features.size()) * rowHeight());
        painter.fillRect(band, blockColor(index++));
        painter.setPen(look.text);
        painter.drawText(band, Qt::AlignCenter, QLocale().toString(index));
        painter.setPen(QPen(look.grid, 1));
        painter.drawLine(QLineF(0, band.bottom(), width(), band.bottom()));
        for (const int feature : block.features) {
            const int state = frame_.known[feature];
            paintLabel(level++, run_->words.feature(feature),
                       state == unobserved ? QString() : " = " + run_->words.state(feature, state),
                       state == unobserved ? look.mutedText : look.accent);
        }
    }
    paintLabel(level, run_->words.variables(run_->blocked->classifier().classes), {}, look.mutedText);
}

void GrowingDiagram::paintEdge(QPainter& painter, QPointF from, int level, int state, std::optional<Node> child,
                               bool lit) const {
    const Theme& look = theme();
    const BlockTrace& trace = run_->trace;
    const int feature = trace.shape.order[level];
    const Variable& variable = run_->blocked->network()[run_->blocked->classifier().features[feature]];
    const double side = variable.stateCount() > 1 ? 2.0 * state / (variable.stateCount() - 1) - 1 : 0;
    const bool toSink = child && *child < trace.sinkCount();
    // An edge to a far sink would cross the whole diagram, so it ends at a small copy.
    const bool toCopy = toSink && level + 1 < levelCount();
    QPointF to;
    if (!child) {
        to = openCentre(level + 1);
    } else if (toCopy) {
        to = from + QPointF(1.5 * side * radius(level), std::min(0.5 * rowHeight(), 2.2 * radius(level)));
    } else if (toSink) {
        to = sinkBox(*child).center();
    } else {
        const std::size_t index = *child - trace.sinkCount();
        to = slotCentre(trace.tests[index].level, slotOfTest_[index]);
    }
    // The bend keeps apart two edges with the same ends, and leads a long one past the nodes between.
    const double rows = std::min((to.y() - from.y()) / rowHeight(), 4.0);
    QPainterPath path(from);
    path.quadTo((from + to) / 2 + QPointF(toCopy ? 0 : side * rows * rows * 0.6 * radius(level), 0), to);
    const double width = lit ? 2.6 * look.scale : 1;
    QPen pen(lit ? look.accent : look.line, width, Qt::SolidLine, Qt::FlatCap);
    if (dashedState(variable) == state) {
        pen.setDashPattern({4.5 * look.scale / width, 3 * look.scale / width});
    }
    painter.strokePath(path, pen);
    if (toCopy) {
        const double size = (lit ? 1.1 : 0.75) * radius(level);
        const int decision = run_->decisionOf(*child);
        paintClassMarker(painter, centredBox(to, {size, size}), decision, look.classColor(decision));
    } else if (!lit && variable.stateCount() > 2 && radius(level) >= leastRadiusForText) {
        painter.setPen(look.mutedText); // the state of a lit edge stands beside its row
        painter.drawText(
            path.pointAtPercent(0.45),
            fontMetrics().elidedText(run_->words.state(feature, state), Qt::ElideRight, 4 * fontMetrics().height()));
    }
}

void GrowingDiagram::paintNodes(QPainter& painter) const {
    const Theme& look = theme();
    const auto paintCircle = [&](QPointF centre, int level, const QPen& pen, const QColor& fill, const QString& text) {
        const double size = radius(level);
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawEllipse(centre, size, size);
        if (size >= leastRadiusForText) {
            QFont fitted = font();
            fitted.setPixelSize(std::min(fontInfo().pixelSize(), qRound(size * (text.size() > 2 ? 0.9 : 1.25))));
            painter.setFont(fitted);
            painter.setPen(look.text);
            painter.drawText(centredBox(centre, {4 * size, 4 * size}), Qt::AlignCenter, text);
        }
    };
    for (Node node = run_->trace.sinkCount(); const BlockTrace::Test& test : tests()) {
        const bool lit = node == frame_.result;
        paintCircle(slotCentre(test.level, slotOfTest_[node - run_->trace.sinkCount()]), test.level,
                    lit ? QPen(look.highlight, 2.2 * look.scale) : QPen(look.line, 1),
                    lit ? look.tint(look.highlight, 0.35) : look.surface, run_->numberOf(node));
        ++node;
    }
    const int tip = static_cast<int>(frame_.waiting.size());
    for (int level = 0; level < tip + (frame_.result || step_ == 0 ? 0 : 1); ++level) {
        paintCircle(openCentre(level), level, QPen(look.accent, 1.5 * look.scale, Qt::DotLine),
                    look.tint(look.accent, 0.12), level == tip ? "?" : "");
    }
    painter.setFont(font());
}

void GrowingDiagram::paintSinks(QPainter& painter) const {
    const Theme& look = theme();
    const double row = fontMetrics().height();
    for (const Node sink : sinks_) {
        const int decision = run_->decisionOf(sink);
        const QColor color = look.classColor(decision);
        const QRectF box = sinkBox(sink);
        painter.setPen(sink == frame_.result ? QPen(look.highlight, 2.6 * look.scale) : QPen(color, 1));
        painter.setBrush(look.tint(color, 0.22));
        painter.drawRoundedRect(box, 5, 5);
        paintClassMarker(painter, centredBox({box.left() + 0.7 * row, box.center().y()}, {0.6 * row, 0.6 * row}),
                         decision, color);
        const QRectF inside = box.adjusted(1.3 * row, 0, 0, 0);
        painter.setPen(look.text);
        painter.drawText(
            inside, Qt::AlignVCenter | Qt::TextSingleLine,
            fontMetrics().elidedText(run_->words.decision(decision), Qt::ElideRight, qRound(inside.width())));
    }
}

} // namespace oddscope::ui
