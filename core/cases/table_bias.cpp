#include "core/cases/table_bias.h"

#include "core/base/machine.h"
#include "core/explain/feature_sets.h"

#include <algorithm>

namespace oddscope {
namespace {

/// So many joint states of the protected features are tried one by one. Beyond that a whole row is searched.
constexpr double mostStatesTried = 512;
constexpr double secondsOnARow = 0.05;

struct RowFlipping {
    std::vector<int> states; ///< of the protected features
    std::optional<TableBias::Flip> flip;
    bool settled = true;
};

/// For one thread at a time.
class Flipper {
public:
    Flipper(const Project& project, const FeatureSet& protectedFeatures, double seconds, const Control& control)
        : network_(project.network), classifier_(project.classifier), protected_(protectedFeatures), seconds_(seconds),
          control_(control), inference_(network_, classifier_) {}

    RowFlipping examine(const Instance& instance, int decision) {
        RowFlipping result;
        FeatureSet observed;
        std::vector<TableBias::Change> alone;
        double jointStates = 1;
        for (const int feature : protected_) {
            result.states.push_back(instance[feature]);
            if (instance[feature] == unobserved) {
                continue;
            }
            observed.push_back(feature);
            jointStates *= stateCount(feature);
            if (auto found = tryAll(instance, decision, {feature})) {
                alone.push_back(changeTo(*found, instance));
            }
        }
        if (!alone.empty()) {
            result.flip = {.decision = decision, .change = alone.front(), .alone = alone};
        } else if (observed.size() > 1) {
            const Lookup lookup = jointStates <= mostStatesTried ? Lookup{tryAll(instance, decision, observed)}
                                                                 : search(instance, decision);
            result.settled = lookup.known;
            if (lookup.found) {
                result.flip = {.decision = decision,
                               .change = changeTo(spared(*lookup.found, instance, decision), instance)};
            }
        }
        return result;
    }

    int decide(const Instance& instance) {
        return inference_.classify(toEvidence(network_, classifier_, instance), control_).decision;
    }

private:
    int stateCount(int feature) const { return network_[classifier_.features[feature]].stateCount(); }

    TableBias::Change changeTo(const DecidedInstance& other, const Instance& instance) const {
        TableBias::Change change{{}, other.decision};
        for (const int feature : protected_) {
            if (other.instance[feature] != instance[feature]) {
                change.states.emplace_back(feature, other.instance[feature]);
            }
        }
        return change;
    }

    std::optional<DecidedInstance> tryAll(const Instance& instance, int decision, const FeatureSet& features) {
        Instance changed = instance;
        while (true) {
            // Counts on from the row's own states, until all have come round again.
            const auto turned = std::ranges::find_if(features, [&](int feature) {
                changed[feature] = (changed[feature] + 1) % stateCount(feature);
                return changed[feature] != instance[feature];
            });
            if (turned == features.end()) {
                return std::nullopt;
            }
            if (const int other = decide(changed); other != impossible && other != decision) {
                return DecidedInstance{changed, other};
            }
        }
    }

    Lookup search(const Instance& instance, int decision) {
        if (!isWhole(instance)) {
            return {std::nullopt, false};
        }
        if (!reasoner_) {
            reasoner_ = makeSearchReasoner(network_, classifier_, {.threads = 1, .seconds = seconds_});
        }
        const Instance freed = withdrawing(instance, protected_);
        return reasoner_->find(reasoner_->completionsOf(freed), otherThan(decision), instance, control_);
    }

    /// Takes back single changes for as long as another decision remains.
    DecidedInstance spared(DecidedInstance other, const Instance& instance, int decision) {
        for (Instance before; std::exchange(before, other.instance) != other.instance;) {
            for (const int feature : protected_) {
                Instance closer = other.instance;
                closer[feature] = instance[feature];
                if (const int reached = closer == other.instance ? decision : decide(closer);
                    otherThan(decision)(reached)) {
                    other = {std::move(closer), reached};
                }
            }
        }
        return other;
    }

    const Network& network_;
    const Classifier& classifier_;
    const FeatureSet& protected_;
    double seconds_;
    const Control& control_;
    CaseClassifier inference_;
    std::unique_ptr<Reasoner> reasoner_;
};

std::vector<TableBias::Group> emptyGroups(const Project& project, int feature) {
    const int states = project.network[project.classifier.features[feature]].stateCount();
    std::vector<TableBias::Group> groups;
    for (int state = 0; state <= states; ++state) {
        groups.push_back({state < states ? state : unobserved, 0,
                          std::vector<int>(decisionCount(project.network, project.classifier))});
    }
    return groups;
}

} // namespace

std::pair<Instance, Instance> TableBias::casesOf(const ClassifiedTable& table, const Flip& flip) {
    const Instance instance = table.caseAt(flip.row).instance.value();
    Instance changed = instance;
    for (const auto& [feature, state] : flip.change.states) {
        changed[feature] = state;
    }
    return {instance, changed};
}

CaseBias biasOfCase(const Project& project, const FeatureSet& protectedFeatures, const Instance& instance,
                    double seconds, const Control& control) {
    Flipper flipper(project, protectedFeatures, seconds, control);
    const RowFlipping found = flipper.examine(instance, flipper.decide(instance));
    return {found.flip ? std::optional(found.flip->change) : std::nullopt, found.settled};
}

TableBias measureBias(const ClassifiedTable& table, const FeatureSet& protectedFeatures, const Control& control) {
    std::vector<RowFlipping> rows(table.rows.size());
    Workers workers(coreCount());
    std::vector<std::optional<Flipper>> flippers(workers.count());
    workers.run(rows.size(), [&](std::size_t row, int worker) {
        control.check();
        control.report(static_cast<double>(row) / static_cast<double>(rows.size()));
        if (!flippers[worker]) {
            flippers[worker].emplace(*table.project, protectedFeatures, secondsOnARow, control);
        }
        if (table.rows[row].isDecided()) {
            rows[row] = flippers[worker]->examine(*table.caseAt(static_cast<int>(row)).instance,
                                                  table.rows[row].answer->decision);
        }
    });

    TableBias bias;
    for (const int feature : protectedFeatures) {
        bias.features.push_back({feature, 0, emptyGroups(*table.project, feature)});
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        RowFlipping& own = rows[row];
        ++(table.rows[row].isDecided() ? bias.rows : bias.undecided);
        bias.unsettled += own.settled ? 0 : 1;
        for (std::size_t at = 0; at < own.states.size(); ++at) {
            TableBias::OfFeature& of = bias.features[at];
            TableBias::Group& group = own.states[at] == unobserved ? of.groups.back() : of.groups[own.states[at]];
            ++group.rows;
            ++group.decisions[table.rows[row].answer->decision];
            if (own.flip && std::ranges::count(own.flip->alone, of.feature, &TableBias::Change::firstFeature) > 0) {
                ++of.flips;
            }
        }
        if (own.flip) {
            own.flip->row = row;
            own.flip->line = table.table->lines[row];
            bias.flips.push_back(std::move(*own.flip));
        }
    }
    for (TableBias::OfFeature& of : bias.features) {
        std::erase_if(of.groups, [](const TableBias::Group& group) { return group.rows == 0; });
    }
    return bias;
}

} // namespace oddscope
