#include "core/inference/conflict.h"

#include "core/base/error.h"
#include "core/inference/query.h"

#include <algorithm>

namespace oddscope {
namespace {

/// Ascending variables.
using Findings = std::vector<int>;

Findings without(const Findings& all, std::span<const int> dropped) {
    Findings rest;
    std::ranges::set_difference(all, dropped, std::back_inserter(rest));
    return rest;
}

Findings with(const Findings& some, std::span<const int> added) {
    Findings both;
    std::ranges::set_union(some, added, std::back_inserter(both));
    return both;
}

/// Only tables with a zero can make anything impossible. The others lose their parents here, so that a wide network
/// with few zeros is cheap to ask.
class ConflictSearch {
public:
    ConflictSearch(const Network& network, const Evidence& evidence, const Control& control)
        : evidence_(evidence), control_(control) {
        VariableSet constrained(network.size());
        for (int index = 0; index < network.size(); ++index) {
            const Variable& variable = network[index];
            Variable& own = support_.variables.emplace_back();
            own.states.resize(variable.states.size());
            if (std::ranges::count(variable.table, 0.0) == 0) {
                own.table.assign(own.states.size(), 1.0 / own.stateCount());
                continue;
            }
            own.parents = variable.parents;
            own.table = variable.table;
            constrained[index] = true;
            for (const int parent : variable.parents) {
                constrained[parent] = true;
            }
        }
        for (int variable = 0; variable < network.size(); ++variable) {
            if (constrained[variable] && evidence[variable] != unobserved) {
                suspects_.push_back(variable);
            }
        }
    }

    Conflict run() {
        if (suspects_.empty() || isPossible(suspects_)) {
            return {};
        }
        best_.variables = suspects_;
        try {
            shrink();
            work_ = 0;
            // The first size at which a conflict turns up ends the loop, by making the best one that small.
            for (std::size_t size = 1; size < best_.variables.size() && work_ < mostWork; ++size) {
                extend({}, size);
            }
            best_.smallest = best_.smallest || work_ < mostWork;
        } catch (const LimitError&) {
            return best_;
        }
        return best_;
    }

private:
    static constexpr double mostWork = 1e8; ///< in multiplications, or steps that take as long: under a second

    bool isPossible(const Findings& findings) {
        Evidence evidence(evidence_.size(), unobserved);
        for (const int variable : findings) {
            evidence[variable] = evidence_[variable];
        }
        control_.check();
        const PreparedQuery query(support_, {}, evidence, control_);
        constexpr double planningCostPerVariable = 300;
        work_ += query.cost() + planningCostPerVariable * support_.size();
        return !query.joint(evidence, control_).front().isZero();
    }

    /// Drops findings in ever shorter runs, and at last one by one.
    void shrink() {
        Findings& kept = best_.variables;
        for (std::size_t run = kept.size(); run > 1;) {
            run = (std::min(run, kept.size()) + 1) / 2;
            for (std::size_t at = 0; at < kept.size();) {
                Findings rest = without(kept, std::span(kept).subspan(at, std::min(run, kept.size() - at)));
                if (isPossible(rest)) {
                    at += run;
                } else {
                    kept = std::move(rest);
                }
            }
        }
        best_.minimal = true;
    }

    /// Adds to possible findings as many of `others` as leave them possible.
    void grow(Findings& possible, std::span<const int> others) {
        if (work_ >= mostWork) {
            return;
        }
        if (Findings both = with(possible, others); isPossible(both)) {
            possible = std::move(both);
        } else if (others.size() > 1) {
            grow(possible, others.first(others.size() / 2));
            grow(possible, others.subspan(others.size() / 2));
        }
    }

    /// Looks for a conflict of `size` findings that holds `chosen`, given that there is no smaller one.
    void extend(const Findings& chosen, std::size_t size) {
        if (best_.smallest || work_ >= mostWork) {
            return;
        }
        const auto isMissed = [&](const Findings& correction) {
            work_ += static_cast<double>(10 * chosen.size());
            return std::ranges::none_of(chosen, [&](int at) { return std::ranges::binary_search(correction, at); });
        };
        const auto missed =
            static_cast<std::size_t>(std::ranges::find_if(corrections_, isMissed) - corrections_.begin());
        if (missed == corrections_.size()) {
            if (!isPossible(chosen)) {
                best_ = {chosen, true, true};
                return;
            }
            Findings possible = chosen;
            grow(possible, without(suspects_, chosen));
            corrections_.push_back(without(suspects_, possible));
        }
        if (chosen.size() < size) {
            for (const int variable : Findings(corrections_[missed])) {
                extend(with(chosen, std::span(&variable, 1)), size);
            }
        }
    }

    const Evidence& evidence_;
    const Control& control_;
    Network support_;
    Findings suspects_;
    /// Without any one of these sets the findings are possible, so every conflict has a finding of each.
    std::vector<Findings> corrections_;
    Conflict best_;
    double work_ = 0;
};

} // namespace

Conflict smallestConflict(const Network& network, const Evidence& evidence, const Control& control) {
    return ConflictSearch(network, evidence, control).run();
}

} // namespace oddscope
