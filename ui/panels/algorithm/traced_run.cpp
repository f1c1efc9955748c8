#include "ui/panels/algorithm/traced_run.h"

#include "ui/common/text.h"

#include <QLocale>

namespace oddscope::ui {

TracedRun::TracedRun(BlockedPtr classifier, const Control& control)
    : blocked(std::move(classifier)),
      trace(traceBlocks(blocked->network(), blocked->classifier(), blocked->chain, control)), words(*blocked->project) {
}

QString TracedRun::numberOf(Node node) const {
    return QLocale().toString(node - trace.sinkCount() + 1);
}

int TracedRun::decisionOf(Node sink) const {
    return sink + 1 == trace.sinkCount() ? impossible : static_cast<int>(sink);
}

QString TracedRun::nameOf(Node node) const {
    return node < trace.sinkCount() ? tr("“%1”").arg(words.decision(decisionOf(node)))
                                    : tr("node %1").arg(numberOf(node));
}

QString TracedRun::story(std::size_t step, const TraceFrame& frame) const {
    using enum BlockTrace::Act;
    const std::size_t level = frame.waiting.size();
    const std::vector<int>& order = trace.shape.order;
    const QString result = frame.result ? nameOf(*frame.result) : QString();
    const bool hasSign = frame.stance && frame.stance->sign;
    const QString gamma = hasSign ? localNumber(frame.stance->coefficient.toDouble(), digitsOf(frame)) : QString();
    const auto interval = [&] {
        const TraceFrame::CacheEntry& entry = frame.entries[std::max<std::size_t>(frame.entriesUpToCoefficient, 1) - 1];
        return intervalText(entry.alpha, entry.beta, digitsOf(frame));
    };
    if (!trace.complete && step + 1 == trace.steps.size()) {
        return tr("The run goes on, but only its first %L1 steps are kept. Use fewer features to see it end.")
            .arg(trace.steps.size());
    }
    switch (trace.steps[step].act) {
    case MakeSinks:
        return tr("The diagram begins with its sinks. The features will be taken in block order, from the top down.");
    case Choose:
        return tr("Add %1 to u.").arg(words.states(frame.known, {order[level - 1]}));
    case Subclassifier:
        return edgeStory(frame);
    case Sink:
        return decisionOf(*frame.result) == impossible
                   ? tr("These states are impossible together, so nothing below them needs to be compiled.")
                   : tr("No feature is left. This instance is decided as %1.").arg(result);
    case Hit:
        return hasSign ? tr("Hit: γ = %1 lies in %2. So this subclassifier decides like an earlier one: reuse %3.")
                             .arg(gamma, interval(), result)
                       : tr("Hit: an earlier subclassifier here always gave this decision too. Reuse %1.").arg(result);
    case Miss:
        return hasSign
                   ? tr("Miss: no cached interval holds γ = %1, so this subclassifier has to be compiled.").arg(gamma)
                   : tr("Miss: no earlier subclassifier here always gave this decision, so it has to be compiled.");
    case NewNode:
        return tr("Every state of %1 has its result. Join them in a new node, number %2.")
            .arg(words.feature(order[level]), numberOf(*frame.result));
    case SameNode:
        return tr("Every state of %1 has its result. They are the children of %2, so no new node is needed.")
            .arg(words.feature(order[level]), result);
    case NoTest:
        return tr("Every state of %1 leads to %2, so there is nothing to test.")
            .arg(words.feature(order[level]), result);
    case Store:
        return hasSign ? tr("This subclassifier is done. Cache %1 for every γ in %2.").arg(result, interval())
                       : tr("This subclassifier is done. Cache %1 for all others here that always give this decision.")
                             .arg(result);
    case Finish:
        break;
    }
    return tr("Done. The diagram has %n node(s), and decides every instance as the classifier does.", nullptr,
              static_cast<int>(trace.tests.size()));
}

QString TracedRun::edgeStory(const TraceFrame& frame) const {
    const QString ended = tr("u ends block %L1, and leaves a subclassifier.").arg(frame.block) + u' ';
    if (!frame.stance) {
        return ended + tr("Intervals need two decisions and an H with two states, so there is no cache here.");
    }
    return ended + (frame.stance->sign ? tr("Its coefficient is γ = %1. Is an equivalent one in the cache?")
                                             .arg(localNumber(frame.stance->coefficient.toDouble(), digitsOf(frame)))
                                       : tr("Its decision is the same in every state of H, so it needs no γ."));
}

QString TracedRun::subclassifierFacts(const TraceFrame& frame) const {
    if (frame.block == 0) {
        return tr("Within the first block, this is still the whole classifier.");
    }
    const std::vector<int>& splitters = blocked->chain.blocks[frame.block].splitters;
    if (!frame.stance || !frame.stance->sign) {
        return tr("H is %1. There is no γ.").arg(words.variables(splitters));
    }
    return tr("H is %1. γ = %2, and the sign is “%3”.")
        .arg(words.variables(splitters), localNumber(frame.stance->coefficient.toDouble(), digitsOf(frame)),
             words.jointState(splitters, *frame.stance->sign));
}

QString TracedRun::savings(std::size_t step) const {
    const BlockTrace::Step& now = trace.steps[step];
    return tr("Cache hits: %L1. Sinks reached: %L2. A decision tree would have %3 of its %4 leaves by now.")
        .arg(now.hits)
        .arg(now.sinksReached)
        .arg(localCount(now.settled, 9), localCount(trace.instances, 9));
}

int digitsOf(const TraceFrame& frame) {
    std::vector<double> ratios{frame.stance->coefficient.toDouble()};
    const std::size_t place = frame.entriesUpToCoefficient;
    for (std::size_t at = std::max<std::size_t>(place, 1) - 1; at <= place && at < frame.entries.size(); ++at) {
        ratios.insert(ratios.end(), {frame.entries[at].alpha, frame.entries[at].beta});
    }
    return digitsToTellApart(std::move(ratios));
}

} // namespace oddscope::ui
