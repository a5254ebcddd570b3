#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS

/* Stand-ins for the types of Direct3D and VA, whose headers are replaced by empty files. */
typedef struct ID3D10Buffer ID3D10Buffer;
typedef struct ID3D10Texture2D ID3D10Texture2D;
typedef struct ID3D10Texture3D ID3D10Texture3D;
typedef struct ID3D11Buffer ID3D11Buffer;
typedef struct ID3D11Texture2D ID3D11Texture2D;
typedef struct ID3D11Texture3D ID3D11Texture3D;
typedef struct IDirect3DSurface9 IDirect3DSurface9;
typedef struct VAImageFormat VAImageFormat;
typedef void *HANDLE;
typedef unsigned UINT, DXGI_FORMAT, D3DFORMAT, VASurfaceID;

#include <CL/cl.h>
#include <CL/cl_d3d10.h>
#include <CL/cl_d3d11.h>
#include <CL/cl_egl.h>
#include <CL/cl_ext.h>
#include <CL/cl_gl.h>
#include <CL/cl_layer.h>
#include <CL/cl_va_api_media_sharing_intel.h>
#define _WIN32
#include <CL/cl_dx9_media_sharing.h>
