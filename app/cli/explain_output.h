#pragma once

#include "app/cli/naming.h"
#include "core/inference/conflict.h"
#include "core/reasoner/reasoner.h"

#include <map>

namespace oddscope::cli {

/// An answer of `explain`, with what it takes to print it.
struct Printable : Answer {
    Reasoner& reasoner;
    std::size_t limit;
    const Control& listing; ///< bounds the time that the lists take
    Naming names;
    Conflict conflict; ///< of an impossible instance
    /// By feature of the first reason, if they were asked for. Those that are not known are missing.
    std::optional<std::map<int, DecidedInstance>> witnesses;
    std::string wishes; ///< such as " that avoid Age", if the sufficient reasons were chosen

    const Network& network() const { return reasoner.network(); }
    Evidence evidence() const { return toEvidence(network(), reasoner.classifier(), instance); }
    bool listsAll(const Reasons& reasons) const { return reasons.complete && reasons.count() <= limit; }
    /// The features in which `other` is not as the instance.
    FeatureSet differences(const Instance& other) const;
};

const char* wordFor(Role role);

Json explanationAsJson(const Printable& answer);
void printDecision(const Printable& answer);
/// The answer must have reasons.
void printExplanations(const Printable& answer);

} // namespace oddscope::cli
