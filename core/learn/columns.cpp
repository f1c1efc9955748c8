#include "core/learn/columns.h"

#include "core/base/ascii.h"
#include "core/learn/intervals.h"
#include "core/learn/state_order.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace oddscope {
namespace {

constexpr std::size_t mostUsualStates = 50;
constexpr std::size_t mostStates = 256;
constexpr std::size_t mostNumberedClasses = 20;

bool endsInOneOf(const DataColumn& column, std::initializer_list<std::string_view> words) {
    const std::vector<std::string> own = wordsOfName(column.name);
    return !own.empty() && std::ranges::count(words, own.back()) > 0;
}

bool isIdentifier(const DataColumn& column, std::size_t filled) {
    const std::size_t distinct = column.values.size();
    const bool whole = std::ranges::all_of(column.numbers, [](double number) { return number == std::floor(number); });
    // The same patient may well come twice.
    if (whole && 2 * distinct > filled && endsInOneOf(column, {"id", "no", "nr", "number", "code", "key", "row"})) {
        return true;
    }
    constexpr std::size_t fewestRows = 8;
    if (!whole || filled < fewestRows || 10 * distinct < 9 * filled) {
        return false;
    }
    // Measurements may all differ too, but they do not count the rows.
    return column.numbers.empty() || column.numbers.back() - column.numbers.front() < 1.2 * static_cast<double>(filled);
}

ColumnPlan planStates(const DataColumn& column, std::size_t mostUncut, int intervals) {
    ColumnPlan plan{.missing = static_cast<std::size_t>(std::ranges::count(column.cells, unobserved))};
    if (column.numbers.size() > mostUncut) {
        plan.cuts = equalFrequencyCuts(column.numbers, column.valueCounts(), intervals);
        plan.states = intervalNames(plan.cuts);
    } else if (column.values.size() > 1 && column.values.size() <= mostStates) {
        plan.states = column.declared || !column.numbers.empty() ? column.values : inSensibleOrder(column.values);
    }
    return plan;
}

void cutByHand(const DataColumn& column, std::vector<double> cuts, ColumnPlan& plan) {
    if (column.numbers.empty()) {
        throw InputError(message("Column %1 holds no numbers, so it cannot be cut.", column.name));
    }
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    const bool finite = std::ranges::all_of(cuts, [](double cut) { return std::isfinite(cut); });
    if (cuts.empty() || cuts.size() >= mostStates || !finite) {
        throw InputError(message("Column %1 needs from 1 to %2 numbers as its cuts.", column.name, mostStates - 1));
    }
    plan.states = intervalNames(cuts);
    plan.cuts = std::move(cuts);
    plan.cutByHand = true;
}

void makeClass(const DataColumn& column, ColumnPlan& plan) {
    plan.use = ColumnUse::Class;
    if (column.values.size() < 2) {
        throw InputError(message("Column %1 cannot be the class, since it has fewer than two values.", column.name));
    }
    if (plan.states.empty()) {
        throw InputError(
            message("Column %1 cannot be the class, since it has more than %2 values.", column.name, mostStates));
    }
}

ColumnUse usualUse(const DataColumn& column, const ColumnPlan& plan) {
    if (column.values.size() < 2) {
        return ColumnUse::Constant;
    }
    if (column.namesRows || isIdentifier(column, column.cells.size() - plan.missing)) {
        return ColumnUse::Identifier;
    }
    return plan.cuts.empty() && column.values.size() > mostUsualStates ? ColumnUse::TooManyValues : ColumnUse::Feature;
}

} // namespace

Message whyLeftOut(ColumnUse use) {
    switch (use) {
    case ColumnUse::Spare:
        return message("too slow to compile");
    case ColumnUse::Identifier:
        return message("an identifier");
    case ColumnUse::TooManyValues:
        return message("too many values");
    case ColumnUse::Constant:
        return message("never varies");
    case ColumnUse::Declined:
        return message("your choice");
    case ColumnUse::Needless:
        return message("adds too little");
    default:
        return {};
    }
}

std::vector<int> ColumnChoices::classColumns() const {
    std::vector<int> columns{classColumn};
    for (const int column : moreClassColumns) {
        if (std::ranges::count(columns, column) == 0) {
            columns.push_back(column);
        }
    }
    return columns;
}

int likelyClassColumn(const Dataset& data) {
    const auto merit = [&](int index) {
        const DataColumn& column = data.columns[index];
        const std::size_t values = column.values.size();
        const bool saysClass = endsInOneOf(column, {"class"});
        const std::size_t most = saysClass && column.numbers.empty() ? mostUsualStates : mostNumberedClasses;
        return std::tuple(!column.namesRows, values > 1 && values <= most, saysClass,
                          endsInOneOf(column, {"label", "target", "outcome", "diagnosis", "species", "survived"}),
                          index + 1 == std::ssize(data.columns), index == 0, index);
    };
    int best = 0;
    for (int column = 1; column < std::ssize(data.columns); ++column) {
        best = merit(column) > merit(best) ? column : best;
    }
    return best;
}

std::vector<ColumnPlan> planColumns(const Dataset& data, const ColumnChoices& choices) {
    if (data.rowCount() == 0) {
        throw InputError(message("The table has no cases."));
    }
    const std::vector<int> classes = choices.classColumns();
    std::vector<ColumnPlan> plans;
    for (int index = 0; index < std::ssize(data.columns); ++index) {
        const DataColumn& column = data.columns[index];
        const bool isClass = std::ranges::count(classes, index) > 0;
        const std::size_t mostUncut = isClass ? mostNumberedClasses : static_cast<std::size_t>(choices.intervals);
        ColumnPlan& plan = plans.emplace_back(planStates(column, mostUncut, choices.intervals));
        if (const auto cuts = choices.cuts.find(index); cuts != choices.cuts.end()) {
            cutByHand(column, cuts->second, plan);
        }
        if (isClass) {
            makeClass(column, plan);
            continue;
        }
        plan.use = usualUse(column, plan);
        if (const auto wish = choices.wanted.find(index); wish != choices.wanted.end() && !plan.states.empty()) {
            plan.use = wish->second ? ColumnUse::Feature : ColumnUse::Declined;
        }
    }
    return plans;
}

std::vector<int> statesOfValues(const DataColumn& column, const ColumnPlan& plan) {
    std::vector<int> states(column.values.size());
    if (plan.cuts.empty()) {
        std::ranges::transform(column.values, states.begin(), [&](const std::string& value) {
            return static_cast<int>(std::ranges::find(plan.states, value) - plan.states.begin());
        });
    } else {
        std::ranges::transform(column.numbers, states.begin(),
                               [&](double number) { return intervalOf(plan.cuts, number); });
    }
    return states;
}

} // namespace oddscope
