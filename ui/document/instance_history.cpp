#include "ui/document/instance_history.h"

#include "ui/document/differences.h"

namespace oddscope::ui {
namespace {
constexpr std::size_t mostEntries = 100;
} // namespace

InstanceHistory::InstanceHistory(const Network& network, const WorkInHand& saved) {
    Entry& first = entries_.front();
    first.findings = first.example = Evidence(network.variables.size(), unobserved);
    for (const auto& [variable, state] : saved.example) {
        first.example[variable] = state;
    }
    for (const auto& [variable, state] : saved.findings) {
        first.findings[variable] = state;
        first.example[variable] = unobserved;
    }
    combine();
}

bool InstanceHistory::visit(Evidence newFindings, Evidence newExample) {
    Entry next{std::move(newFindings), std::move(newExample)};
    if (next == entries_[present_]) {
        return false;
    }
    entries_.resize(present_ + 1);
    if (entries_.size() == mostEntries) {
        entries_.erase(entries_.begin());
    }
    present_ = static_cast<int>(entries_.size());
    entries_.push_back(std::move(next));
    combine();
    return true;
}

bool InstanceHistory::setExample(Evidence newExample) {
    if (newExample == example()) {
        return false;
    }
    entries_[present_].example = std::move(newExample);
    combine();
    return true;
}

void InstanceHistory::move(int steps) {
    present_ += steps;
    combine();
}

void InstanceHistory::follow(const Network& before, const Network& after) {
    const std::vector<int> matches = matchVariables(before, after);
    for (Entry& entry : entries_) {
        entry = {carryOver(entry.findings, before, after, matches), carryOver(entry.example, before, after, matches)};
    }
    combine();
}

void InstanceHistory::combine() {
    evidence_ = example();
    for (const auto& [variable, state] : observedIn(findings())) {
        evidence_[variable] = state;
    }
}

std::vector<Observation> observedIn(const Evidence& evidence) {
    std::vector<Observation> observations;
    for (int variable = 0; variable < std::ssize(evidence); ++variable) {
        if (evidence[variable] != unobserved) {
            observations.push_back({variable, evidence[variable]});
        }
    }
    return observations;
}

} // namespace oddscope::ui
