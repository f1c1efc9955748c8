#pragma once

#include "core/sensitivity/variation.h"
#include "ui/panels/sensitivity/study_view.h"

class QLabel;
class QPushButton;

namespace oddscope::ui {

class NumberSlider;

/// The posteriors over a grid of values of one or two entries.
struct ResponseGrid {
    StudyPtr study;
    std::vector<TableEntry> entries;
    Variation variation;
    std::vector<double> xs;
    std::vector<double> ys;                         ///< just 0 for one entry
    std::vector<std::optional<Response>> responses; ///< x fastest
};

/// A view in which the user moves one or two entries. Each move is the Document's preview until it is applied.
class VariationView : public StudyView {
    Q_OBJECT

public:
    VariationView(StudySource& source, const char* name, const QString& accessibleName, int entryCount);

protected:
    /// Empty after putting a message in emptyState().
    virtual std::vector<TableEntry> chooseEntries(bool renewed) = 0;
    virtual void drawGrid(const ResponseGrid& grid) = 0;
    /// `response` is empty where the values make the evidence impossible.
    virtual void drawPosition(const std::vector<double>& values, const std::optional<Response>& response) = 0;

    /// Adds the sliders, the outcome and the buttons to column(), with one more button if there is one.
    void addControls(QWidget* ownButton = nullptr);
    const std::optional<ResponseGrid>& grid() const { return grid_; }
    void moveEntryTo(std::size_t which, double value);
    void apply();

private:
    void showStudy(bool renewed, Changes changes) final;
    void startGrid();
    void showPosition();
    /// Of the entries, with the preview.
    std::vector<double> values() const;
    void preview(const std::vector<double>& values);

    std::vector<NumberSlider*> sliders_;
    QLabel* outcome_;
    QPushButton* apply_;
    QPushButton* discard_;
    Job job_;
    std::vector<TableEntry> entries_;
    std::optional<ResponseGrid> grid_;
};

} // namespace oddscope::ui
