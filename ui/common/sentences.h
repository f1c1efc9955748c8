#pragma once

#include "core/explain/set_family.h"

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QFont;
class QTextLayout;

namespace oddscope {
struct Probability;
struct Project;
struct WidenedReason;
} // namespace oddscope

namespace oddscope::ui {

/// Plain text, with the stretches that deserve emphasis.
struct Sentence {
    QString text;
    QList<std::pair<int, int>> emphasised; ///< each a start and a length

    /// Wraps it to `width`, with the emphasis in bold, and returns its height.
    int layOut(QTextLayout& layout, const QFont& font, int width) const;
    bool operator==(const Sentence&) const = default;
};

/// What to call each decision in the window, such as "cold, no allergy" or "not robin".
QStringList decisionLabels(const Network& network, const Classifier& classifier);
/// A weight of evidence with its sign, such as "+1.25". It may be infinite.
QString localWeight(double weight);
/// As a percentage, with its margin of error if it was sampled.
QString localChance(const Probability& probability);

/// Puts explanations into sentences, in the network's own labels. Any thread may use one.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(oddscope::ui::Wording)

public:
    /// A sentence names no more than `mostClauses` features, and says how many others there are.
    Wording(const Network& network, const Classifier& classifier, std::size_t mostClauses = SIZE_MAX);

    /// Such as "Cirrhosis is present (99.4%)".
    QString headline(int decision, double posterior) const;
    /// Such as "fatigue = present".
    QString finding(int feature, int state) const;

    Sentence sufficient(const FeatureSet& reason, const Instance& instance, int decision) const;
    /// `project` has the network and the classifier that this was made with.
    Sentence widened(const Project& project, const WidenedReason& reason, int decision) const;
    Sentence probable(const FeatureSet& reason, const Instance& instance, const Probability& probability) const;
    Sentence minimumCardinality(const FeatureSet& kept, const Instance& instance, int decision) const;
    /// `changed` is the contrasting instance. Unless `certain`, it takes unobserved features as well to get `decision`.
    Sentence contrastive(const FeatureSet& reason, const Instance& changed, int decision, bool certain = true) const;

private:
    enum class Clauses { States, Changed };

    /// `clause` is asked for each place from 0 that is to be named.
    QString joined(std::size_t count, Clauses kind, const std::function<QString(std::size_t)>& clause) const;
    QString clauses(const QString& pattern, const FeatureSet& features, const Instance& instance,
                    Clauses kind = Clauses::States) const;

    QStringList classes_;
    QList<QStringList> classStates_; ///< by class
    QStringList features_;
    QList<QStringList> states_; ///< by feature
    QStringList decisions_;
    std::size_t mostClauses_;
};

} // namespace oddscope::ui
