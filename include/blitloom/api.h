/* BLITLOOM_API marks what a shared blitloom exports. Users define nothing, whether they link statically or not. */
#ifndef BLITLOOM_API_H
#define BLITLOOM_API_H

#if defined(_WIN32) && defined(BLITLOOM_BUILDING_SHARED)
#define BLITLOOM_API __declspec(dllexport)
#elif !defined(_WIN32) && defined(__GNUC__)
#define BLITLOOM_API __attribute__((visibility("default")))
#else
#define BLITLOOM_API
#endif

#endif
