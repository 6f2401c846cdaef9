/** @file
 *  Marks the symbols that a shared libtd exports. Everything else is hidden. */
#ifndef TD_EXPORT_H
#define TD_EXPORT_H

/* GCC 12 cannot read __attribute__ beside [[nodiscard]] on a class. */
#if !defined(TD_SHARED)
#define TD_API
#elif defined(_MSC_VER) && defined(TD_BUILDING)
#define TD_API __declspec(dllexport)
#elif defined(_MSC_VER)
#define TD_API __declspec(dllimport)
#elif defined(_WIN32) && defined(TD_BUILDING)
#define TD_API [[gnu::dllexport]]
#elif defined(_WIN32)
#define TD_API [[gnu::dllimport]]
#else
#define TD_API [[gnu::visibility("default")]]
#endif

#if defined(_WIN32) && defined(TD_C_STATIC)
#define TD_C_API
#elif defined(_WIN32) && defined(TD_BUILDING)
#define TD_C_API __declspec(dllexport)
#elif defined(_WIN32)
#define TD_C_API __declspec(dllimport)
#else
#define TD_C_API __attribute__((visibility("default")))
#endif

#endif
