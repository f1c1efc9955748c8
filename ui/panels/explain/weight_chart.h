#pragma once

#include "core/advice/weights.h"
#include "ui/common/sentences.h"

#include <QListWidget>

namespace oddscope::ui {

/// A bar for each finding, the strongest first: to the right if it speaks for the decision, and to the left if against.
class WeightChart : public QListWidget {
    Q_OBJECT

public:
    explicit WeightChart(QWidget* parent = nullptr);

    /// `wording` names the states of `instance`.
    void setWeights(const Weights& weights, const Instance& instance, const Wording& wording);
    /// Marks these features, and the selected one more strongly.
    void follow(const FeatureSet& highlighted, int selected);
    /// Shows only so many of the strongest, and takes no more height than they need.
    void showFirst(int rows);
    int featureAt(int row) const { return findings_[row].feature; }

signals:
    /// -1 after Escape.
    void chosen(int feature);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Bars;

    std::vector<FindingWeight> findings_;
    double mostFor_ = 0; ///< the ends of the scale
    double mostAgainst_ = 0;
    FeatureSet highlighted_;
    int selected_ = -1;
};

} // namespace oddscope::ui
