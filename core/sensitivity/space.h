#pragma once

#include "core/sensitivity/closed_forms.h"

#include <vector>

namespace oddscope {

/// The cube of all (x0, p, q) that Figure 1 of the 2014 paper draws. A `level` is a positive sensitivity value.

/// Points row by row; along a row p stays the same.
struct TermsGrid {
    int columns = 0;
    std::vector<ClosedTerms> points;
};

/// A connected part of the space where the value passes the level. Feature entries have one, and priors one at
/// each end of the x0 axis.
struct HighRegion {
    TermsGrid floor;               ///< the feasible part of the surface where the value equals the level
    TermsGrid beyond;              ///< the rest of that surface
    TermsGrid lid;                 ///< the part of the feasible boundary that lies over the floor
    std::vector<ClosedTerms> wall; ///< the triangle at the end of the x0 axis that the region grows from
    TermsGrid farWall;             ///< where a feature's region reaches the other end, as it does at low levels
    std::vector<ClosedTerms> rim;  ///< the line where floor and lid meet
};

/// In `steps` steps of p, and half as many across.
std::vector<HighRegion> highRegions(ClosedCase form, double level, int steps);

/// The share of feasible combinations with a value above the level, when the terms are uniform and independent.
struct HighShares {
    double multiDimensional = 0; ///< of the whole feasible region
    double oneDimensional = 0;   ///< of its boundary
};

/// By numerical integration, to within 1e-5.
HighShares highShares(ClosedCase form, double level);

} // namespace oddscope
