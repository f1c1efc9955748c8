#pragma once

#include "core/compile/blocks/block_trace.h"
#include "ui/panels/algorithm/block_study.h"
#include "ui/panels/algorithm/block_words.h"

namespace oddscope::ui {

/// A trace with what it is of, and the words for its steps.
class TracedRun {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::TracedRun)

public:
    TracedRun(BlockedPtr classifier, const Control& control);

    BlockedPtr blocked;
    BlockTrace trace;
    BlockWords words;

    /// Decision nodes count from 1, in the order in which they were made.
    QString numberOf(Node node) const;
    /// Of a sink; may be `impossible`.
    int decisionOf(Node sink) const;
    /// Such as "node 3", or a sink's decision in quotation marks.
    QString nameOf(Node node) const;

    /// What the step does.
    QString story(std::size_t step, const TraceFrame& frame) const;
    /// H, the coefficient and the sign.
    QString subclassifierFacts(const TraceFrame& frame) const;
    QString savings(std::size_t step) const;

private:
    QString edgeStory(const TraceFrame& frame) const;
};
using TracedRunPtr = std::shared_ptr<const TracedRun>;

/// At which the coefficient looks different from the ends of the cached intervals next to it.
int digitsOf(const TraceFrame& frame);

} // namespace oddscope::ui
