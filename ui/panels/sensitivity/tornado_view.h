#pragma once

#include "ui/panels/sensitivity/study_view.h"

class QComboBox;

namespace oddscope::ui {

class Plot;

/// The entries that swing the posterior most, as many as there is room for.
class TornadoView : public StudyView {
    Q_OBJECT

public:
    explicit TornadoView(StudySource& source);

protected:
    void showStudy(bool renewed, Changes changes) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void draw();
    /// Breaks the names into lines, and sets how many rows show and how high they are. Returns how many would fit.
    int layOutRows();
    /// A place on the vertical axis, so many lines of text above the bottom of a row.
    double above(int row, double lines) const;
    void addBars(const QString& name, const QBrush& brush, double Swing::* end);
    void addLabels(int row);
    void describe();
    void select(int row);

    QComboBox* spread_;
    Plot* plot_;
    std::vector<Swing> swings_; ///< they point into study()
    QStringList labels_;        ///< of the rows that show
    double linesPerRow_ = 1;
    int currentRow_ = -1;
    bool spreadChanged_ = false;
};

} // namespace oddscope::ui
