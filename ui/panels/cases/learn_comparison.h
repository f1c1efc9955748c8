#pragma once

#include "core/learn/learn.h"

#include <QWidget>

class QLabel;

namespace oddscope::ui {

class LinkTable;
class Plot;

/// The grounds of what learning has chosen: the candidates side by side, and the accuracy by the number of features.
/// Hidden where nothing was chosen.
class LearnComparison : public QWidget {
    Q_OBJECT

public:
    LearnComparison();

    void showGrounds(const Learned& learned);
    static QString modelName(const Recipe& recipe);

signals:
    /// The user has clicked a point of the curve.
    void featureCountChosen(int count);

private:
    void showCandidates(const Learned& learned);
    void drawCurve();
    void chooseNearest(double pixel);

    std::vector<ScoredFeatureCount> curve_;
    std::size_t taken_ = 0;

    QLabel* heading_;
    LinkTable* candidates_;
    Plot* plot_;
};

} // namespace oddscope::ui
