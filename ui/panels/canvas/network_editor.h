#pragma once

#include "ui/jobs/job.h"
#include "ui/panels/canvas/network_view.h"

namespace oddscope::ui {

class EditCanvas;
class NetworkActions;
class VariableFinder;

/// The network for drawing on, with posterior bars on its nodes, a tool bar and a line that says what can be done.
class NetworkEditor : public NetworkView {
    Q_OBJECT

public:
    explicit NetworkEditor(Document& document, QWidget* parent = nullptr);

protected:
    void refresh(Changes changes) override;

private:
    NetworkEditor(Document& document, EditCanvas* canvas, QWidget* parent);
    void offerExport();
    QWidget* makeToolBar();
    void offerLayout();
    void markUnbalanced();
    void updatePosteriors();
    void showPosteriors(std::vector<std::vector<double>> posteriors, const QString& problem);
    void updateControls();
    /// What is wrong, or else nothing.
    QString problem() const;
    QString guidance() const;

    EditCanvas* canvas_;
    NetworkActions* actions_;
    VariableFinder* finder_;
    QLabel* status_;
    Job inference_;
    bool posteriorsStale_ = true;
    QString inferenceProblem_;
};

} // namespace oddscope::ui
