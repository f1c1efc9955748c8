#pragma once

#include "core/network/project.h"

namespace oddscope::ui {

/// The present instance, with the ones before and after it. It tells the user's findings from the states of an example.
class InstanceHistory {
public:
    InstanceHistory() = default;
    InstanceHistory(const Network& network, const WorkInHand& saved);

    /// The findings, and the example's states where there is no finding.
    const Evidence& evidence() const { return evidence_; }
    const Evidence& findings() const { return entries_[present_].findings; }
    const Evidence& example() const { return entries_[present_].example; }

    /// A step of the user's, which ends the way forward. Returns whether anything has changed.
    bool visit(Evidence newFindings, Evidence newExample);
    /// Changes the present instance in place.
    bool setExample(Evidence newExample);

    bool canMove(int steps) const { return present_ + steps >= 0 && present_ + steps < std::ssize(entries_); }
    /// Back for a negative number. It must be possible.
    void move(int steps);

    /// Renumbers every instance for an edited network.
    void follow(const Network& before, const Network& after);

private:
    struct Entry {
        Evidence findings;
        Evidence example;

        bool operator==(const Entry&) const = default;
    };

    void combine();

    std::vector<Entry> entries_ = std::vector<Entry>(1);
    int present_ = 0;
    Evidence evidence_;
};

std::vector<Observation> observedIn(const Evidence& evidence);

} // namespace oddscope::ui
