#pragma once

#include "ui/panels/sensitivity/variation_view.h"
#include "ui/plots/scene3d.h"

class QComboBox;

namespace oddscope::ui {

class Plot3d;

/// The target's posterior as a surface over two entries, coloured by the decision. x is the selected entry.
class PairView : public VariationView {
    Q_OBJECT

public:
    explicit PairView(StudySource& source);

protected:
    std::vector<TableEntry> chooseEntries(bool renewed) override;
    void drawGrid(const ResponseGrid& grid) override;
    void drawPosition(const std::vector<double>& values, const std::optional<Response>& response) override;

private:
    /// The entries that y may be, the most sensitive first.
    void listPartners(const TableEntry& first);

    QComboBox* partnerBox_;
    Plot3d* plot_;
    std::optional<TableEntry> first_;
    std::optional<TableEntry> previous_; ///< what first_ was before
    std::optional<TableEntry> second_;
    std::vector<TableEntry> partners_;
    Scene3d scene_; ///< without the preview's marker
};

} // namespace oddscope::ui
