#pragma once

namespace oddscope::ui {

class Document;

/// Makes the field that is being typed in hand its text over, as it does when the focus leaves. Call it before the
/// project is saved, exported, compiled or closed. Returns false if the document refused the text, and has said why.
bool commitTyping(const Document& document);

} // namespace oddscope::ui
