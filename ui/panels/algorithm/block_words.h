#pragma once

#include "core/compile/blocks/subclassifier.h"
#include "core/network/project.h"

#include <QCoreApplication>
#include <QStringList>

namespace oddscope::ui {

class LinkTable;

/// Names the parts of one classifier, which must outlive it.
class BlockWords {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::BlockWords)

public:
    explicit BlockWords(const Project& project);

    const QString& feature(int feature) const { return names_[project_.classifier.features[feature]]; }
    QString state(int feature, int state) const;
    /// `decision` may be `impossible`.
    QString decision(int decision) const;
    /// With commas between, and only the first of very many.
    QString variables(const std::vector<int>& variables) const;
    QString features(const std::vector<int>& features) const;
    QString jointState(const std::vector<int>& variables, std::size_t index) const;
    /// Such as "Foam = yes, Smell = no", for those of `features` that have a state.
    QString states(const Instance& instance, const std::vector<int>& features) const;

    /// P(c | u) and P(H | c, u), side by side.
    void fillTables(LinkTable& table, const Block& block, const Subclassifier& subclassifier) const;

private:
    const Project& project_;
    QStringList names_;
    QStringList decisions_;
};

/// The fewest digits, from three, at which those of `ratios` that differ look different.
int digitsToTellApart(std::vector<double> ratios);
/// Such as "[0.5, ∞)".
QString intervalText(double alpha, double beta, int digits);

} // namespace oddscope::ui
