#pragma once

#include <utility>
#include <vector>

class QCPAxis;

namespace oddscope::ui {

/// Where the values of a table entry lie along a plot's axis: evenly, or by their log-odds.
class EntryAxis {
public:
    using Range = std::pair<double, double>;

    EntryAxis() = default;
    /// It shows at least the values in `range`.
    EntryAxis(Range range, bool logOdds);

    bool isLogOdds() const { return logOdds_; }
    /// In log-odds, 0 and 1 lie far outside the picture.
    double placeOf(double x) const;
    double valueAt(double place) const;
    /// For a marker: the edge stands in for a 0 or a 1 that lies outside.
    double markerPlaceOf(double x) const;
    bool shows(double x) const { return x >= valueAt(low_) && x <= valueAt(high_); }

    /// The value at `place`, with no more digits than dragging can tell apart.
    double roundValueAt(double place) const;
    /// Where so many of the smallest steps of a key lead from x.
    double stepped(double x, int steps) const;

    void applyTo(QCPAxis& axis) const;
    bool operator==(const EntryAxis&) const = default;

    /// Values at equal steps of log-odds, so that a curve is smooth on any such axis.
    static std::vector<double> samplePoints();

private:
    double smallestStep() const;

    double low_ = 0;
    double high_ = 1;
    bool logOdds_ = false;
};

} // namespace oddscope::ui
