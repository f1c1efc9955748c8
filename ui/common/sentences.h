#pragma once

#include "core/explain/set_family.h"

#include <QCoreApplication>
#include <QStringList>

namespace oddscope::ui {

/// Plain text, with the stretches that deserve emphasis.
struct Sentence {
    QString text;
    QList<std::pair<int, int>> emphasised; ///< each a start and a length

    bool operator==(const Sentence&) const = default;
};

/// A weight of evidence with its sign, such as "+1.25". It may be infinite.
QString localWeight(double weight);

/// Puts explanations into sentences, in the network's own labels. Any thread may use one.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::Wording)

public:
    Wording(const Network& network, const Classifier& classifier);

    Sentence sufficient(const FeatureSet& reason, const Instance& instance, int decision) const;
    Sentence minimumCardinality(const FeatureSet& kept, const Instance& instance, int decision) const;
    /// `changed` is the contrasting instance. Unless `certain`, it takes unobserved features as well to get `decision`.
    Sentence contrastive(const FeatureSet& reason, const Instance& changed, int decision, bool certain = true) const;

private:
    QString clauses(const QString& pattern, const FeatureSet& features, const Instance& instance) const;

    QStringList features_;
    QList<QStringList> states_; ///< by feature
    QStringList decisions_;
};

} // namespace oddscope::ui
