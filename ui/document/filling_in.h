#pragma once

namespace oddscope::ui {

class Document;

/// Gives the unobserved features typical states, in the background, unless the instance or the model changes first.
/// It is for the user's own request, since the states become findings. Back withdraws them.
void fillInTypicalStates(Document& document);

} // namespace oddscope::ui
