#include "ui/panels/algorithm/block_words.h"

#include "core/network/names.h"
#include "ui/common/link_table.h"
#include "ui/common/sentences.h"
#include "ui/common/text.h"

#include <QLocale>

#include <algorithm>

namespace oddscope::ui {
namespace {

constexpr qsizetype mostNamed = 30;
constexpr std::size_t mostTableRows = 64;

QString joinedBriefly(const QStringList& parts) {
    return parts.mid(0, mostNamed).join(", ") + (parts.size() > mostNamed ? ", …" : "");
}

} // namespace

BlockWords::BlockWords(const Project& project)
    : project_(project), names_(toQt(displayNames(project.network))),
      decisions_(decisionLabels(project.network, project.classifier)) {}

QString BlockWords::state(int feature, int state) const {
    return toQt(project_.network[project_.classifier.features[feature]].states[state]);
}

QString BlockWords::decision(int decision) const {
    return decision == impossible ? tr("impossible") : decisions_[decision];
}

QString BlockWords::variables(const std::vector<int>& variables) const {
    QStringList names;
    for (const int variable : variables) {
        names << names_[variable];
    }
    return joinedBriefly(names);
}

QString BlockWords::features(const std::vector<int>& features) const {
    return variables(variablesOf(project_.classifier, {.features = features}));
}

QString BlockWords::jointState(const std::vector<int>& variables, std::size_t index) const {
    const std::vector<int> states = jointStates(project_.network, variables, index);
    QStringList names;
    for (std::size_t at = 0; at < states.size(); ++at) {
        names << toQt(project_.network[variables[at]].states[states[at]]);
    }
    return names.join(u',');
}

QString BlockWords::states(const Instance& instance, const std::vector<int>& features) const {
    QStringList parts;
    for (const int known : features) {
        if (instance[known] != unobserved) {
            parts << feature(known) + " = " + state(known, instance[known]);
        }
    }
    return joinedBriefly(parts);
}

void BlockWords::fillTables(LinkTable& table, const Block& block, const Subclassifier& subclassifier) const {
    const std::vector<int>& classes = project_.classifier.classes;
    // Where the class itself splits, the second table would only say that it equals itself.
    const std::size_t states = block.splitters == classes || !subclassifier.possible
                                   ? 0
                                   : std::min(subclassifier.splitterTable.front().size(), mostTableRows);
    QStringList headings{"c", "P(c | u)"};
    QList<int> numeric{1};
    for (std::size_t state = 0; state < states; ++state) {
        numeric << static_cast<int>(headings.size());
        headings << QString("P(%1 | c, u)").arg(jointState(block.splitters, state));
    }
    table.setColumns(headings, 0, numeric);
    for (std::size_t row = 0; row < std::min(subclassifier.prior.size(), mostTableRows); ++row) {
        QStringList cells{jointState(classes, row), localProbability(subclassifier.prior[row])};
        for (std::size_t state = 0; state < states && subclassifier.prior[row] > 0; ++state) {
            cells << localProbability(subclassifier.splitterTable[row][state]);
        }
        table.addRow(cells);
    }
    table.fitHeight(6);
}

int digitsToTellApart(std::vector<double> ratios) {
    std::ranges::sort(ratios);
    int digits = 3;
    // Ratios that differ only by rounding are one number to the reader.
    const auto lookAlike = [&](double low, double high) {
        return high > low * (1 + 1e-11) && localNumber(low, digits) == localNumber(high, digits);
    };
    while (digits < 12 && std::ranges::adjacent_find(ratios, lookAlike) != ratios.end()) {
        ++digits;
    }
    return digits;
}

QString intervalText(double alpha, double beta, int digits) {
    const char* pattern = QLocale().decimalPoint() == u',' ? "[%1; %2)" : "[%1, %2)";
    return QString(pattern).arg(localNumber(alpha, digits), localNumber(beta, digits));
}

} // namespace oddscope::ui
