#pragma once

#include "ui/panels/space/space_state.h"

#include <QWidget>

class QComboBox;

namespace oddscope::ui {

class Document;

/// The case and the level.
class CaseControls : public QWidget {
    Q_OBJECT

public:
    explicit CaseControls(SpaceState& state);
    /// The shares and the experiment cover all cases at once.
    void setCaseVisible(bool visible);

private:
    QComboBox* case_;
};

/// The three terms, and what they come to.
class TermControls : public QWidget {
    Q_OBJECT

public:
    explicit TermControls(SpaceState& state);
};

/// A switch for each part of the 3D scene.
class PartControls : public QWidget {
    Q_OBJECT

public:
    explicit PartControls(SpaceState& state);
    void setSliceVisible(bool visible);
};

/// Lets lessons set the case, the point, the level and the parts.
void followSpaceChoices(Document& document, SpaceState& state);

} // namespace oddscope::ui
