#pragma once

#include "ui/sensitivity/study_view.h"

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
    void addBars(const QString& name, const QBrush& brush, double Swing::* end);
    void addLabels(int row);
    void select(int row);

    QComboBox* spread_;
    Plot* plot_;
    std::vector<Swing> swings_; ///< they point into study()
    int shownRows_ = 0;
    int currentRow_ = -1;
};

} // namespace oddscope::ui
