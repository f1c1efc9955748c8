#include "core/learn/fit.h"

#include "core/base/random.h"
#include "core/network/names.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oddscope {
namespace {

constexpr double smallestRelativeGain = 1e-6;

/// Scales each row to sum to 1. A row of zeros takes that of `fallback`.
void scaleRows(Variable& variable, const Variable& fallback) {
    for (std::size_t at = 0; at < variable.rowCount(); ++at) {
        const std::span<double> row = variable.row(at);
        const double total = std::accumulate(row.begin(), row.end(), 0.0);
        for (std::size_t state = 0; state < row.size(); ++state) {
            row[state] = total > 0 ? row[state] / total : fallback.row(at)[state];
        }
    }
}

/// Whether a child's table is the same for two states of its parent.
bool treatsAlike(const Network& network, int child, int parent, std::size_t first, std::size_t second) {
    const std::vector<int>& parents = network[child].parents;
    const std::vector<double>& table = network[child].table;
    const std::span<const int> later(std::ranges::find(parents, parent) + 1, parents.end());
    const std::size_t stride = static_cast<std::size_t>(jointStateCount(network, later)) * network[child].states.size();
    for (std::size_t start = 0; start < table.size(); start += stride * network[parent].states.size()) {
        for (std::size_t entry = start; entry < start + stride; ++entry) {
            constexpr double hardlyAny = 1e-3;
            if (std::abs(table[entry + first * stride] - table[entry + second * stride]) > hardlyAny) {
                return false;
            }
        }
    }
    return true;
}

/// One run of EM, which can be put aside and taken up again.
struct Ascent {
    Network network;
    Expectation expectation;
    double objective = 0; ///< the log-likelihood with the smoothing's share
    std::vector<double> course;
    bool converged = false;
};

class TableFitter {
public:
    TableFitter(const Network& network, CountedCases cases, const FitOptions& options, const Control& control)
        : original_(network), cases_(std::move(cases)), options_(options), control_(control) {}

    Fitted fit() && {
        surveyTables();
        startCounting();
        Ascent ascent = bestStart();
        climb(ascent, options_.mostIterations, true);
        if (!ascent.converged) {
            result_.notes.push_back(
                message("The fit was still improving when it stopped after %1 iterations.", options_.mostIterations));
        }
        result_.network = std::move(ascent.network);
        result_.course = std::move(ascent.course);
        result_.logLikelihood = result_.course.back();
        findChanges();
        return std::move(result_);
    }

private:
    void surveyTables() {
        result_.tables.assign(original_.size(), {});
        result_.cases = 0;
        for (const auto& [evidence, count] : cases_) {
            result_.cases += count;
            for (int variable = 0; variable < original_.size(); ++variable) {
                result_.tables[variable].observedCases += evidence[variable] == unobserved ? 0 : count;
            }
        }
        std::vector<int> observed;
        for (int variable = 0; variable < original_.size(); ++variable) {
            if (result_.tables[variable].observedCases > 0) {
                observed.push_back(variable);
            }
        }
        if (observed.empty()) {
            throw InputError(message("The table has no cases."));
        }
        informed_ = ancestorsOf(original_, observed);
        const VariableSet kept = toSet(original_, options_.kept);
        free_.clear();
        for (int variable = 0; variable < original_.size(); ++variable) {
            using enum TableFit::Outcome;
            result_.tables[variable].outcome = kept[variable] ? Kept : informed_[variable] ? Estimated : NoEvidence;
            if (informed_[variable] && !kept[variable]) {
                free_.push_back(variable);
            }
        }
    }

    void startCounting() {
        working_ = original_;
        counter_.emplace(working_, cases_, control_);
        result_.logLikelihoodBefore = counter_->expect().logLikelihood;
        if (std::isinf(result_.logLikelihoodBefore)) {
            admitImpossibleCases();
        }
    }

    /// EM never leaves a zero, so the free tables lose theirs. Cases that the kept tables rule out must go.
    void admitImpossibleCases() {
        constexpr double lift = 0.01;
        for (const int variable : free_) {
            std::ranges::replace(working_[variable].table, 0.0, lift / original_[variable].stateCount());
            scaleRows(working_[variable], original_[variable]);
        }
        const std::vector<Evidence> ruledOut = counter_->impossibleCases();
        if (ruledOut.empty()) {
            result_.notes.push_back(message("The old tables made some cases impossible, so their zeros were lifted."));
            return;
        }
        if (ruledOut.size() == cases_.size()) {
            throw InputError(message("The tables that are kept make every case impossible."));
        }
        for (const Evidence& evidence : ruledOut) {
            cases_.erase(evidence);
        }
        const int all = result_.cases;
        surveyTables();
        result_.notes.push_back(
            message("Cases that the kept tables make impossible are left out (%1 in all).", all - result_.cases));
        startCounting();
    }

    bool hasTwinStates(int hidden, const std::vector<int>& children) const {
        for (std::size_t second = 1; second < original_[hidden].states.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                if (std::ranges::all_of(children, [&](int child) {
                        return !informed_[child] || treatsAlike(original_, child, hidden, first, second);
                    })) {
                    return true;
                }
            }
        }
        return false;
    }

    /// The free tables around hidden variables with states that no child tells apart. EM alone would not part those.
    std::vector<int> tablesToShake() {
        const std::vector<std::vector<int>> children = childrenOf(original_);
        const VariableSet isFree = toSet(original_, free_);
        std::vector<int> hidden;
        std::vector<int> shaken;
        for (int variable = 0; variable < original_.size(); ++variable) {
            if (result_.tables[variable].observedCases == 0 && hasTwinStates(variable, children[variable]) &&
                std::ranges::any_of(children[variable], [&](int child) { return isFree[child]; })) {
                hidden.push_back(variable);
                shaken.push_back(variable);
                shaken.insert(shaken.end(), children[variable].begin(), children[variable].end());
            }
        }
        std::erase_if(shaken, [&](int variable) { return !isFree[variable]; });
        if (!hidden.empty()) {
            result_.notes.push_back(message("The states of these hidden variables started alike, so which of them got "
                                            "which meaning is chance: %1",
                                            joinNames(namesOf(original_, hidden))));
        }
        return shaken;
    }

    /// Where chance has to break a symmetry, several starts are followed for a while and the best goes on.
    Ascent bestStart() {
        const Network start = working_;
        const std::vector<int> shaken = tablesToShake();
        if (shaken.empty()) {
            return begin(start);
        }
        constexpr int starts = 8;
        constexpr int firstIterations = 25;
        constexpr double shareOfStarts = 0.5;
        Random random(options_.seed);
        std::optional<Ascent> best;
        for (int number = 1; number <= starts; ++number) {
            Network network = start;
            for (const int variable : shaken) {
                for (double& entry : network[variable].table) {
                    entry *= 0.1 + random.uniform();
                }
                scaleRows(network[variable], start[variable]);
            }
            Ascent ascent = begin(std::move(network));
            climb(ascent, std::min(firstIterations, options_.mostIterations), false);
            if (!best || ascent.objective > best->objective) {
                best = std::move(ascent);
            }
            shareOfStarts_ = shareOfStarts * number / starts;
            control_.report(shareOfStarts_);
        }
        return std::move(*best);
    }

    Ascent begin(Network network) {
        Ascent ascent{std::move(network)};
        evaluate(ascent);
        return ascent;
    }

    void evaluate(Ascent& ascent) {
        double prior = 0;
        for (const int variable : free_) {
            working_[variable].table = ascent.network[variable].table;
            for (const double entry : working_[variable].table) {
                prior += options_.smoothing > 0 ? options_.smoothing * std::log(entry) : 0;
            }
        }
        ascent.expectation = counter_->expect();
        ascent.objective = ascent.expectation.logLikelihood + prior;
        ascent.course.push_back(ascent.expectation.logLikelihood);
    }

    void climb(Ascent& ascent, int mostIterations, bool reports) {
        double share = 0;
        while (!ascent.converged && std::ssize(ascent.course) <= mostIterations) {
            control_.check();
            for (const int variable : free_) {
                std::ranges::transform(ascent.expectation.counts[variable], ascent.network[variable].table.begin(),
                                       [&](double count) { return count + options_.smoothing; });
                scaleRows(ascent.network[variable], original_[variable]);
            }
            const double before = ascent.objective;
            evaluate(ascent);
            const double gain = (ascent.objective - before) / std::abs(ascent.expectation.logLikelihood);
            ascent.converged = !counter_->needsInference() || !(gain >= smallestRelativeGain);
            if (reports && !ascent.converged) {
                // The gains fall by a steady factor, more or less.
                share = std::max(share, std::log(gain) / std::log(smallestRelativeGain));
                control_.report(std::lerp(shareOfStarts_, 1.0, share));
            }
        }
    }

    void findChanges() {
        for (int variable = 0; variable < original_.size(); ++variable) {
            const std::vector<double>& table = original_[variable].table;
            std::vector<double> changes(table.size());
            std::ranges::transform(table, result_.network[variable].table, changes.begin(),
                                   [](double before, double after) { return std::abs(after - before); });
            const auto entry = static_cast<std::size_t>(std::ranges::max_element(changes) - changes.begin());
            const std::size_t states = original_[variable].states.size();
            result_.tables[variable].mostChanged = {variable, entry / states, static_cast<int>(entry % states)};
            result_.tables[variable].largestChange = changes[entry];
        }
    }

    const Network& original_;
    CountedCases cases_;
    const FitOptions& options_;
    const Control& control_;
    Network working_; ///< the one that `counter_` reads
    std::optional<CaseCounter> counter_;
    VariableSet informed_;
    std::vector<int> free_; ///< the variables whose tables are fitted
    double shareOfStarts_ = 0;
    Fitted result_;
};

} // namespace

Fitted fitTables(const Network& network, CountedCases cases, const FitOptions& options, const Control& control) {
    return TableFitter(network, std::move(cases), options, control).fit();
}

} // namespace oddscope
