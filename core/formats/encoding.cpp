#include "core/formats/encoding.h"

#include "core/base/error.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include <array>

namespace oddscope {
namespace {

/// One of ICU's converters, which notes the bytes that do not fit it.
class Converter {
public:
    enum class Stray { Replace, AsWindows1252 };

    Converter(const std::string& encoding, Stray stray) : stray_(stray) {
        UErrorCode status = U_ZERO_ERROR;
        converter_.adoptInstead(ucnv_open(encoding.c_str(), &status));
        ucnv_setToUCallBack(converter_.getAlias(), onStrayBytes, this, nullptr, nullptr, &status);
        if (U_FAILURE(status)) {
            throw InputError(message("There is no encoding \"%1\". Some that are known: UTF-8, Windows-1250, "
                                     "Windows-1251, Windows-1252, GBK, Big5, Shift_JIS, EUC-KR.",
                                     encoding));
        }
    }

    void convert(std::string_view bytes, bool atEnd, std::string& text) {
        std::array<char16_t, 1U << 12U> units;
        const char* next = bytes.data();
        for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
            status = U_ZERO_ERROR;
            units[0] = openPair_;
            char16_t* end = units.data() + (openPair_ != 0 ? 1 : 0);
            ucnv_toUnicode(converter_.getAlias(), &end, units.data() + units.size(), &next, bytes.data() + bytes.size(),
                           nullptr, static_cast<UBool>(atEnd), &status);
            const bool cutsPair = status == U_BUFFER_OVERFLOW_ERROR && U16_IS_LEAD(end[-1]);
            openPair_ = cutsPair ? *--end : u'\0';
            icu::UnicodeString(false, units.data(), static_cast<int>(end - units.data())).toUTF8String(text);
        }
    }

    bool metStrayBytes() const { return metStrayBytes_; }

private:
    static void onStrayBytes(const void* context, UConverterToUnicodeArgs* arguments, const char* bytes, int length,
                             UConverterCallbackReason reason, UErrorCode* status) {
        if (reason > UCNV_IRREGULAR) {
            return;
        }
        auto& self = *static_cast<Converter*>(const_cast<void*>(context));
        self.metStrayBytes_ = true;
        const icu::UnicodeString read = self.stray_ == Stray::AsWindows1252
                                            ? icu::UnicodeString(bytes, length, "windows-1252")
                                            : icu::UnicodeString(u'\uFFFD');
        *status = U_ZERO_ERROR;
        ucnv_cbToUWriteUChars(arguments, read.getBuffer(), read.length(), 0, status);
    }

    Stray stray_;
    bool metStrayBytes_ = false;
    char16_t openPair_ = 0; ///< the first half of a character that did not fit the buffer
    icu::LocalUConverterPointer converter_;
};

} // namespace

struct TextDecoder::State {
    static constexpr std::size_t longestMark = 4;

    void start(std::string& text) {
        UErrorCode status = U_ZERO_ERROR;
        int markLength = 0;
        const char* marked =
            ucnv_detectUnicodeSignature(head.data(), static_cast<int>(head.size()), &markLength, &status);
        std::string encoding = marked != nullptr ? marked : "";
        // ICU also knows the marks of rare encodings, and a table may well begin with those bytes.
        if (encoding != "UTF-8" && !encoding.starts_with("UTF-16") && !encoding.starts_with("UTF-32")) {
            const bool halfIsZero = head.size() >= 2 && (head[0] == '\0') != (head[1] == '\0');
            encoding = !named.empty() ? named : !halfIsZero ? "UTF-8" : head[0] == '\0' ? "UTF-16BE" : "UTF-16LE";
            markLength = 0;
        }
        mayGuess = named.empty() && encoding == "UTF-8";
        converter.emplace(encoding, mayGuess ? Converter::Stray::AsWindows1252 : Converter::Stray::Replace);
        converter->convert(std::string_view(head).substr(markLength), false, text);
    }

    std::string named;
    std::string head; ///< the first bytes, until there are enough to hold any mark
    bool mayGuess = false;
    std::optional<Converter> converter;
};

TextDecoder::TextDecoder(const std::string& encoding) : state_(std::make_unique<State>()) {
    if (!encoding.empty()) {
        [[maybe_unused]] const Converter isKnown(encoding, Converter::Stray::Replace);
        state_->named = encoding;
    }
}

TextDecoder::~TextDecoder() = default;
TextDecoder::TextDecoder(TextDecoder&&) noexcept = default;

void TextDecoder::decode(std::string_view piece, std::string& text) {
    if (!state_->converter) {
        const std::string_view taken = piece.substr(0, State::longestMark - state_->head.size());
        state_->head += taken;
        piece.remove_prefix(taken.size());
        if (state_->head.size() == State::longestMark) {
            state_->start(text);
        }
    }
    if (!piece.empty()) {
        state_->converter->convert(piece, false, text);
    }
}

void TextDecoder::finish(std::string& text) {
    if (!state_->converter) {
        state_->start(text);
    }
    // Half a unit at the end of UTF-16 is no character: some programs append a one-byte line end.
    if (state_->mayGuess || !state_->named.empty()) {
        state_->converter->convert("", true, text);
    }
}

bool TextDecoder::guessed() const {
    return state_->mayGuess && state_->converter->metStrayBytes();
}

std::optional<Message> TextDecoder::misfit() const {
    if (state_->named.empty() || !state_->converter || !state_->converter->metStrayBytes()) {
        return std::nullopt;
    }
    return message("Some bytes are not %1, and were read as \"�\". The file may have another encoding.", state_->named);
}

std::string validUtf8(std::string_view text) {
    std::string result;
    if (!text.empty()) {
        Converter("UTF-8", Converter::Stray::AsWindows1252).convert(text, true, result);
    }
    return result;
}

} // namespace oddscope
