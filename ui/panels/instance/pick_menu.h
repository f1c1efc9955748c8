#pragma once

#include "ui/jobs/job.h"

#include <QMenu>

#include <optional>

namespace oddscope::ui {

class Document;

/// Picks an instance of a chosen decision: at random, the most probable, the most or the least robust.
/// Only the random ways work without a diagram.
class PickMenu : public QMenu {
    Q_OBJECT

public:
    enum class Way { Uniform, FromNetwork, MostProbable, MostRobust, LeastRobust };

    PickMenu(Document& document, QWidget* parent);

    /// Picks in the same way as last time; at first, at random among the instances of the present decision.
    void pickAgain();
    void cancel() { job_.cancel(); }

signals:
    void searchingChanged(bool searching);
    /// After the pick has become the instance, or has failed. `caveat` is empty when the pick is all it claims to be.
    void finished(const QString& caveat);

private:
    void fill(QMenu& menu, Way way);
    /// With no decision, any will do.
    void pick(Way way, std::optional<int> decision);

    Document& document_;
    Job job_;
    std::optional<Way> lastWay_;
    std::optional<int> lastDecision_;
};

} // namespace oddscope::ui
